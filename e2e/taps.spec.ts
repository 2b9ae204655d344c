import { swapName } from '../src/core/formats';
import { DEFAULT_RULES } from '../src/core/game';
import { TOP } from '../src/testing/boards';
import { gameAfter, gameOn, playRandomly } from '../src/testing/games';
import { expect, holdTime, preset, test } from './support/fixtures';
import { doubleTap } from './support/mishaps';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce' });
test.beforeEach(({ page }) => page.clock.install());

test('taps that hurry the last cascade leave the summary open', async ({ page, player }) => {
  const setup = { seed: '6', rules: DEFAULT_RULES, mode: 'short' };
  const { game } = playRandomly(setup, 30);
  await preset(page, playRandomly(setup, 29).game);
  await player.open();
  const { x, y } = await player.center('a1');
  await holdTime(page);
  await player.swap(swapName(game.start, game.turns[29].action.pair));
  const summary = page.getByRole('dialog', { name: 'Short game over' });
  async function tap() {
    await page.mouse.click(x, y);
    await page.clock.runFor(200);
  }
  while (!(await summary.isVisible())) await tap();
  for (let more = 0; more < 4; more++) await tap();
  await expect(summary).toBeVisible();
  await page.clock.runFor(500);
  await tap();
  await expect(summary).toBeHidden();
});

test('a double tap opens a sheet once, and does not undo a move of a game that it brings back', async ({
  page,
  player,
}) => {
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.menu('Restart');
  await doubleTap(page, player.button('Undo'));
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));

  await doubleTap(page, player.button('More'));
  await doubleTap(page, player.button('Games'));
  await expect(page.getByRole('dialog', { name: 'Games' })).toBeVisible();
  await page.goBack();
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
});

test('a double tap on Buy buys once, and hits nothing behind the sheet', async ({
  page,
  player,
}) => {
  await page.goto('#/levels?level=1');
  await player.button('Shop').click();
  await doubleTap(page, player.button(/^Buy/));
  await player.button('Bomb (10)').click({ trial: true });
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a double tap on Undo undoes two moves, since its meaning stays the same', async ({
  page,
  player,
}) => {
  await preset(page, playRandomly({ seed: '6', rules: DEFAULT_RULES }, 3).game);
  await player.open();
  await doubleTap(page, player.button('Undo'));
  await expect(player.stat('Moves')).toHaveText('1');
});

test('Back steps over a sheet that was closed', async ({ page, player }) => {
  await page.goto('#/rigged');
  await player.open();
  await player.button('More').click();
  await player.button('Close').click();
  await page.goBack();
  await expect(page.getByText('The blind test')).toBeVisible();
});

test('a held Enter presses a button once', async ({ page, player }) => {
  await page.goto(`#/explain?board=${TOP}`);
  await player.swap('c1-c2');
  await player.button('Smaller steps').focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('Enter');
  await expect(player.button('Smaller steps')).toHaveAttribute('aria-pressed', 'true');
});
