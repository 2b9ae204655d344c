import { TOP } from '../src/testing/boards';
import { expect, test } from './support/fixtures';

const notes = (page) => page.evaluate(() => window.notes);

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes += 1;
      start.call(this, when);
    };
  }),
);

test('sound waits for a gesture, comes back after an interruption, and stops when hidden', async ({
  page,
  player,
}) => {
  const state = () => page.evaluate(() => window.audio?.state);
  await player.open(`board=${TOP}`);
  expect(await state()).toBeUndefined();
  await player.swap('a8-b8');
  await player.atRest();
  await expect.poll(() => notes(page)).toBe(2);

  await page.evaluate(() => window.audio.suspend());
  await player.swap('c1-c2');
  await expect.poll(state).toBe('running');
  await expect.poll(() => notes(page)).toBeGreaterThan(4);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(state).toBe('suspended');
});

test('a swipe unlocks sound where only a touch’s end may, and no note waits on a stopped clock', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    let unlocked = false;
    Object.defineProperty(AudioContext.prototype, 'state', {
      get: () => (unlocked ? 'running' : 'suspended'),
    });
    AudioContext.prototype.resume = function () {
      unlocked ||= window.event?.type === 'touchend';
      return unlocked ? resume.call(this) : new Promise(() => undefined);
    };
  });
  await player.open(`board=${TOP}`);
  for (let n = 0; n < 3; n++) {
    await player.drag('a8', 'b8');
    await player.atRest();
  }
  await expect.poll(() => page.evaluate(() => window.audio?.state)).toBe('suspended');
  expect(await notes(page)).toBe(0);

  await player.grid.dispatchEvent('touchend');
  await player.drag('a8', 'b8');
  await player.atRest();
  expect([2, 4]).toContain(await notes(page));
});

test('mute is remembered', async ({ page, player }) => {
  await player.open(`board=${TOP}`);
  await player.button('Mute').click();
  await page.reload();
  await player.swap('c1-c2');
  await player.atRest();
  expect(await notes(page)).toBe(0);
  await expect(player.button('Unmute')).toBeVisible();
});
