import { encodeReplay } from '../src/core/replay/file';
import { settingsFormat } from '../src/store/settings/format';
import { playRandomly } from '../src/testing/games';
import { expect, holdTime, store, test } from './support/fixtures';

const WILD = 'seed=flash&colors=4&dealer=generous';
const LONG_SWAP = 'a1-b1';

/** Opens a game of long cascades, and notes the page's time at each clear. */
async function openWatched({ page, player }, speed = 1) {
  await store(page, settingsFormat, { speed });
  await page.clock.install();
  await player.open(WILD);
  return watch(player);
}

async function watch(player) {
  const log = await player.grid.evaluateHandle((grid) => {
    const times = [];
    let count = Number(grid.dataset.clears);
    new MutationObserver(() => {
      for (; count < Number(grid.dataset.clears); count++) times.push(performance.now());
    }).observe(grid, { attributeFilter: ['data-clears'] });
    return times;
  });
  return () => log.jsonValue();
}

function expectWithinLimit(times, atLeast) {
  const most = (window) =>
    Math.max(
      ...times.map((from) => times.filter((at) => at >= from && at <= from + window).length),
    );
  expect(times.length).toBeGreaterThanOrEqual(atLeast);
  expect(most(1000)).toBeLessThanOrEqual(3);
  expect(most(5000)).toBeLessThanOrEqual(12);
}

/** Presses a key over and over, until so many clears have been drawn. */
const hammer = (page, key, clears, count) =>
  expect(async () => {
    for (let n = 0; n < 5; n++) await page.keyboard.press(key);
    expect((await clears()).length).toBeGreaterThanOrEqual(count);
  }).toPass({ intervals: [0] });

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a long cascade ends in one transition that counts it up (${reducedMotion})`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const clears = await openWatched({ page, player });
    await holdTime(page);
    await player.swap(LONG_SWAP);
    await expect(async () => {
      await page.clock.runFor(100);
      expect(await player.grid.textContent()).toMatch(/Combo×2\d/);
    }).toPass({ intervals: [0] });
    await page.clock.runFor(1500);
    await player.atRest();
    const times = await clears();
    expectWithinLimit(times, 8);
    expect(times.at(-1) - times[0]).toBeLessThan(5500);
    expect(await player.drawn()).toMatch(/^(\d{8}\/){7}\d{8}$/);
  });
}

test('a tap hurries a cascade to its end, and the combo covers no gem', async ({
  page,
  player,
}) => {
  const clears = await openWatched({ page, player });
  await holdTime(page);
  await player.swap(LONG_SWAP);
  await expect(async () => {
    await page.clock.runFor(100);
    expect(await player.grid.textContent()).toContain('Combo×3');
  }).toPass({ intervals: [0] });
  for (const [width, height] of [
    [1280, 720],
    [360, 640],
    [640, 360],
  ]) {
    await page.setViewportSize({ width, height });
    const grid = await player.grid.boundingBox();
    const label = await player.grid.getByText('Combo').boundingBox();
    expect(label.y >= grid.y + grid.height || label.x >= grid.x + grid.width).toBe(true);
    expect(label.y + label.height).toBeLessThan(height);
  }
  await player.cell('d4').click();
  await page.clock.runFor(1000);
  await player.atRest();
  expect(await clears()).toHaveLength(4);
});

for (const speed of [4, 10]) {
  test(`move after move at speed ${speed} keeps to the limit`, async ({ page, player }) => {
    const clears = await openWatched({ page, player }, speed);
    while ((await clears()).length < 14) {
      await page.keyboard.press('a');
      await player.atRest();
    }
    expectWithinLimit(await clears(), 14);
  });
}

test('a hammered auto move keeps to the limit', async ({ page, player }) => {
  const clears = await openWatched({ page, player });
  await hammer(page, 'a', clears, 14);
  expectWithinLimit(await clears(), 14);
});

test('a replay keeps to the limit under a hammered Page Down', async ({ page, player }) => {
  const setup = { seed: 'flash', rules: { cols: 8, rows: 8, colors: 4, scoring: 'cascade' } };
  const { game } = playRandomly(setup, 400);
  await page.goto(`#/replay?game=${await encodeReplay(game)}&move=0`);
  await player.atRest();
  const clears = await watch(player);
  await hammer(page, 'PageDown', clears, 5);
  expectWithinLimit(await clears(), 5);
});
