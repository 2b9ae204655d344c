import { dealingOf } from '../src/core/dealers';
import { COLOR_NAMES, legalSwaps, stepsOf } from '../src/core/engine';
import { swapName } from '../src/core/formats';
import { advance, resolveMove } from '../src/core/game';
import { riggedGemsIn } from '../src/core/rigging/riggedGems';
import { CHAIN } from '../src/testing/boards';
import { gameAfter, gameOn, moveOn } from '../src/testing/games';
import { devicesOf, expect, test } from './support/fixtures';
import { wordsOnScreen } from './support/words';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** Each mark that arrives on the board, as its kind and its gem. */
async function watchMarks(page) {
  await page.getByRole('grid').evaluate((grid) => {
    window.marks = new Set();
    new MutationObserver(() => {
      for (const { dataset } of grid.querySelectorAll('[data-steered][data-gem]'))
        window.marks.add(`${dataset.steered} ${dataset.gem}`);
    }).observe(grid, { subtree: true, childList: true, attributes: true });
  });
  return () => page.evaluate(() => [...window.marks].sort());
}

/** Worked out here from the odds that the gems were drawn by. */
const handsOf = ({ steps }) =>
  stepsOf(steps, 'fill').flatMap(({ spawns, reasons }) =>
    spawns.map(({ gem }, i) => ({ gem, ...reasons.hands[i] })),
  );

test('a newcomer is led to the slider, rigs the dealer, and is told the real odds', async ({
  page,
  player,
}) => {
  await player.open(`seed=1&board=${CHAIN}`);
  await expect(page.getByText('A dealer picks new gems')).toBeInViewport();
  const slider = page.getByRole('slider', { name: 'Bias' });
  await expect(slider).toBeInViewport({ ratio: 1 });
  const marks = await watchMarks(page);
  await player.swap('c6-c7');
  await expect(player.button(/^\d+ points\. Like combos.*Step through/)).toBeInViewport();
  await expect(player.fairAverage).toBeHidden();
  expect(await marks()).toEqual([]);

  const { x, y, width, height } = await slider.boundingBox();
  await (
    await devicesOf(page)
  ).swipe({ x: x + width / 2, y: y + height / 2 }, { x: x + width, y: y + height / 2 });
  await expect(page.getByText('The dealer is now on your side')).toBeVisible();
  const game = gameAfter(gameOn(CHAIN, '1'), 'c6-c7');
  const move = legalSwaps(game.position.board)
    .map((pair) => resolveMove(game.position, { kind: 'swap', pair }, dealingOf('weighted', 1)))
    .find((each) => riggedGemsIn(each.steps).length > 0);
  const favored = handsOf(move).filter(({ gem, odds }) => odds[gem] > 0.17);
  await player.swap(swapName(game.start, move.action.pair));
  await player.shows(advance(game, move));
  expect(await marks()).toEqual([...new Set(favored.map(({ gem }) => `favored ${gem}`))].sort());
  await expect(player.fairAverage).toHaveText(/about \d+ in all\. Why\?/);
  const figure = await player.fairAverage.textContent();

  // A reload keeps the whole game's figure, and the reasons for its last move.
  await page.reload();
  await expect(player.fairAverage).toHaveText(figure);

  await expect(player.button('Step through')).toBeInViewport();
  await page.getByText(`The dealer planted ${favored.length} gem`).tap();
  const [{ gem, odds }] = favored;
  await expect(
    page.getByText(
      `${COLOR_NAMES[gem]} had a chance of ${Math.round(100 * odds[gem])}% here. A fair dealer gives it 17%.`,
    ),
  ).toBeInViewport();
  await page.goBack();
  await player.fairAverage.tap();
  await expect(page.getByRole('dialog')).toContainText('On average, the rigging gives you about');

  await page.goBack();
  await player.settings();
  await page.getByRole('dialog').getByRole('slider', { name: 'Bias' }).fill('-0.5');
  await page.goBack();
  await expect(slider).toHaveValue('-0.5');
});

test('a held-back match is marked until the switch is off', async ({ page, player }) => {
  const dealing = dealingOf('weighted', -1);
  const heldBack = handsOf(moveOn(gameOn(CHAIN, '1'), 'c6-c7', dealing)).filter(
    ({ gem, gain }) => gain[gem] === 0 && Math.max(...gain) > 0,
  );
  expect(heldBack.length).toBeGreaterThan(0);
  await player.open(`seed=1&board=${CHAIN}&bias=-1`);
  const marks = await watchMarks(page);
  await player.swap('c6-c7');
  await player.atRest();
  expect(await marks()).toEqual([...new Set(heldBack.map(({ gem }) => `withheld ${gem}`))].sort());
  await expect(player.grid.locator('[data-steered]').first()).toBeVisible();
  await player.settings('Display');
  await page.getByRole('switch', { name: /^Mark/ }).uncheck();
  await expect(player.grid.locator('[data-steered]')).toHaveCount(0);
});

test('the first screen has at most 35 words, and help is about the dealer', async ({
  page,
  player,
}) => {
  await page.goto('');
  await player.atRest();
  const words = await wordsOnScreen(page);
  expect(words).toEqual(expect.arrayContaining(['Loaded', 'dealer', 'rigged?']));
  expect(words.length, words.join(' ')).toBeLessThanOrEqual(35);
  expect((await player.button('Arcade').boundingBox()).height).toBeGreaterThanOrEqual(44);
  await player.button('How to play').tap();
  await expect(page.getByRole('heading', { name: 'The dealer' })).toBeVisible();
  await expect(page.getByText('Read this row')).toBeHidden();
});
