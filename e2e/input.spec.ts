import { legalSwaps, pick, randomStream } from '../src/core/engine';
import { cellName, parseSetup, swapName } from '../src/core/formats';
import { newGame } from '../src/core/game';
import { CHAIN, TOP } from '../src/testing/boards';
import { gameAfter, gameOn } from '../src/testing/games';
import { devicesOf, expect, holdTime, PHONE, test } from './support/fixtures';

const ON_TOP = `seed=5&board=${TOP}`;
const top = gameOn(TOP, '5');
const topPlayed = gameAfter(top, 'c1-c2');

test('a newcomer is told what to do, and plays by clicks and drags', async ({ page, player }) => {
  let game = newGame(parseSetup({}, '7'));
  await player.open('seed=7');
  await expect(page.getByText('Swap to match three')).toBeVisible();
  for (const byDrag of [false, true, false]) {
    const swaps = legalSwaps(game.position.board);

    const swap = swapName(game.start, swaps[0]);
    await (byDrag ? player.drag(...swap.split('-')) : player.swap(swap));
    game = gameAfter(game, swap);
    await player.shows(game);
  }
  await expect(player.stat('Moves')).toHaveText('3');
});

test('a distant or diagonal click picks up, and never swaps', async ({ player }) => {
  await player.open(ON_TOP);
  for (const far of ['d1', 'e5']) {
    await player.swap(`c2-${far}`);
    await expect(player.cell(far)).toHaveAttribute('aria-selected', 'true');
  }
  await player.drag('c2', 'b1');
  await player.shows(top);
});

test('a pen plays', async ({ page, player }) => {
  await player.open(ON_TOP);
  await (await devicesOf(page)).stroke(await player.center('c2'), await player.center('c1'));
  await player.shows(topPlayed);
});

test('the keyboard does everything', async ({ page, player }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await player.open(ON_TOP);
  await player.cell('a1').focus();
  await press('ArrowLeft', 'ArrowRight', 'Enter', 'Escape', 'ArrowRight', ' ', 'ArrowDown');
  await player.shows(topPlayed);
  await expect(player.cell('c1')).toBeFocused();
});

test('r, a and h work before any click, and have buttons', async ({ page, player }) => {
  await player.open(ON_TOP);
  await page.keyboard.press('Alt+a');
  await page.keyboard.press('h');
  await expect(page.getByText('Try swapping green c1 with red c2.').first()).toBeVisible();
  await page.keyboard.press('a');
  await player.shows(topPlayed);
  await page.keyboard.press('r');
  await expect(player.score).toHaveText('0');
  expect(await player.drawn()).not.toBe(TOP);

  await player.menu('Auto move');
  await expect(player.stat('Moves')).toHaveText('1');
  await player.menu('Restart');
  await expect(player.stat('Moves')).toHaveText('0');
});

test('a hint stops when the player acts', async ({ page, player }) => {
  await player.open(ON_TOP);
  await player.button('Hint').click();
  await expect(page.locator('[data-mark=hint]')).toBeVisible();
  await player.cell('e5').click();
  await expect(page.locator('[data-mark=hint]')).toHaveCount(0);
  const beckoning = () => document.getAnimations().some((each) => each instanceof CSSAnimation);
  expect(await page.evaluate(beckoning)).toBe(false);
});

test('in mid-cascade, settled gems queue and falling ones do not', async ({ page, player }) => {
  await page.clock.install();
  await player.open(`seed=1&board=${CHAIN}`);
  await holdTime(page);
  await player.swap('c6-c7');
  await player.drag('c1', 'd1');
  await expect(page.locator('[data-mark=queued]')).toHaveCount(0);
  await player.drag('g8', 'h8');
  await expect(page.locator('[data-mark=queued]')).toBeVisible();
  await page.clock.resume();
  await player.shows(gameAfter(gameOn(CHAIN, '1'), 'c6-c7', 'g8-h8'));
  await expect(player.stat('Moves')).toHaveText('2');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('taps and swipes play', async ({ page, player }) => {
    await player.open(ON_TOP);
    await player.cell('c2').tap();
    await player.cell('c1').tap();
    await player.shows(topPlayed);
    const swap = swapName(top.start, legalSwaps(topPlayed.position.board)[0]);
    const [from, to] = await Promise.all(swap.split('-').map(player.center));
    await (await devicesOf(page)).swipe(from, to);
    await player.shows(gameAfter(topPlayed, swap));
  });

  test('a swipe on the board never scrolls, and one outside it does', async ({ page, player }) => {
    await player.open(ON_TOP);
    const main = page.getByRole('main');
    await main.evaluate((element) => {
      element.append(Object.assign(document.createElement('div'), { style: 'height: 200vh' }));
      element.scrollTop = 40;
    });
    const { swipe } = await devicesOf(page);
    await swipe(await player.center('e1'), await player.center('e7'));
    await player.atRest();
    expect(await main.evaluate(({ scrollTop }) => scrollTop)).toBe(40);
    expect(await page.evaluate(() => String(getSelection()))).toBe('');

    await swipe({ x: 3, y: 700 }, { x: 3, y: 400 });
    await expect.poll(() => main.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(40);
  });
});

test.describe('with a mouse and a touch screen', () => {
  test.use({ hasTouch: true });

  test('a storm of drags, restarts and resizes leaves one gem per cell', async ({
    page,
    player,
  }) => {
    await player.open('seed=storm');
    const { touch } = await devicesOf(page);
    const random = randomStream('storm', 'bot');
    const anyCell = () => cellName(top.start, Math.floor(random() * 64));
    const acts = [
      () => player.drag(anyCell(), anyCell()),
      () => player.drag(anyCell(), { x: -30, y: 200 }),
      () => player.drag(anyCell(), anyCell(), { button: 'right' }),
      () => player.cell(anyCell()).click(),
      () => page.keyboard.press('r'),
      () =>
        page.setViewportSize({ width: pick([320, 900], random), height: pick([568, 720], random) }),
      async () => {
        const [a, b, c] = await Promise.all([anyCell(), anyCell(), anyCell()].map(player.center));
        await touch('touchStart', [a]);
        await touch('touchStart', [a, b]);
        await touch('touchMove', [c, a]);
        await touch(pick(['touchEnd', 'touchCancel'], random));
      },
    ];
    for (let round = 0; round < 42; round++) {
      if (round % 2 === 0) await page.keyboard.press('a');
      await acts[round % acts.length]();
    }
    await page.keyboard.press('a');
    await player.atRest();

    // The cells' names come from the engine's board.
    const drawn = await player.drawn();

    const names = await player.grid
      .getByRole('gridcell')
      .evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(' ')[1]));
    const colors = ['red', 'orange', 'yellow', 'green', 'blue', 'purple'];
    expect(names.map((name) => colors.indexOf(name)).join('')).toBe(drawn.replaceAll('/', ''));
  });
});
