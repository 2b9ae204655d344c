import { momentsOf } from '../src/core/explain/moments';
import { makeBoardText, swapName } from '../src/core/formats';
import { advise } from '../src/core/game';
import { CHAIN, TOP } from '../src/testing/boards';
import { gameAfter, gameOn, moveOn } from '../src/testing/games';
import { CHAPTERS } from '../src/views/explain/tour/chapters';
import { expect, PHONE, test } from './support/fixtures';

const numbersOf = (page) => page.getByRole('table', { name: 'Numbers' });

async function expectBoth(page, player, board) {
  await expect(numbersOf(page).locator('td')).toHaveText(board.gems.map(String));
  await player.atRest();
  expect(await player.drawn()).toBe(makeBoardText(board));
}

test('a three-link cascade steps to its end and back, exactly', async ({ page, player }) => {
  const game = gameOn(CHAIN, '1');
  const boards = momentsOf(game.start, moveOn(game, 'c6-c7').steps, false).map(
    ({ focus }) => focus.board,
  );
  expect(boards).toHaveLength(4 + 3 * 4);
  await page.goto(`#/explain?seed=1&board=${CHAIN}`);
  await player.swap('c6-c7');
  await expect(player.button('Previous step')).toBeDisabled();
  for (const board of boards.slice(1)) {
    await player.button('Next step').click();
    await expectBoth(page, player, board);
  }
  await expect(player.button('Next step')).toBeDisabled();
  await expect(page.getByText('What luck was worth')).toBeVisible();
  for (const board of boards.slice(0, -1).reverse()) {
    await page.keyboard.press('PageUp');
    await expectBoth(page, player, board);
  }

  await player.button('Speed: 1×').click();
  await player.button('Speed: 2×').click();
  await player.button('Play').click();
  await expect(player.button('Next step')).toBeDisabled();
  await expectBoth(page, player, boards.at(-1));
  await page.getByRole('slider', { name: 'Timeline' }).fill('3');
  await expectBoth(page, player, boards[3]);
});

test('pointing lights a cell’s twin, and Finer follows the counter', async ({ page, player }) => {
  await page.goto(`#/explain?board=${TOP}`);
  await player.cell('b1').hover();
  await expect(numbersOf(page).locator('td').nth(1)).toHaveAttribute('data-lit');
  await numbersOf(page).locator('td').nth(8).focus();
  await expect(player.cell('a2')).toHaveAttribute('data-lit');

  await player.swap('c1-c2');
  await player.button('Finer').click();
  await player.button('Next step').click();
  await player.button('Next step').click();
  await expect(page.getByText('The counter goes 1, 2, 3, 1, 1, 1, 1, 1.')).toBeVisible();
  await expect(page.getByRole('group', { name: /^Code/ })).toContainText('function scan');
});

test('a move of one’s own is explained, dealt again and carried on', async ({ page, player }) => {
  let game = gameAfter(gameOn(TOP, '5'), 'c1-c2');
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.button('Explain that move').click();
  await expectBoth(page, player, game.start);
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expectBoth(page, player, game.position.board);
  await player.button('Deal this move again').click();
  await page.getByLabel('Other dealer').selectOption('cruel');
  await expect(page.getByRole('grid', { name: 'The board after Cruel' })).toBeVisible();
  await page.goBack();
  await player.shows(game);

  await player.button('Explain that move').click();
  await page.getByRole('switch', { name: 'Carry on here' }).check();
  const swap = swapName(game.start, advise(game.position, 'sure').pair);
  await player.swap(swap);
  await expect(player.button('Next step')).toBeEnabled();
  game = gameAfter(game, swap);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await player.shows(game);
});

test('a pasted and painted board is stepped to rest, and has a link', async ({ page, player }) => {
  await page.goto('#/explain?seed=1');
  await player.button('Edit board').click();
  await page
    .getByLabel('Or type or paste it')
    .fill('My board\r\n0,1,2,3,4\r\n4,0,1,2,3\r\n3,4,-1,1,2\r\n2,5,5,5,1\r\n1,2,3,4,0');
  await page.getByRole('radio', { name: 'Hole' }).check();
  await page.getByRole('dialog').getByRole('gridcell', { name: 'a1 red' }).click();
  await player.button('Use this board').click();
  await expect(page).toHaveURL(/board=\.1234\/40123\/34\.12\/25551\/12340/);
  await expect(page.getByText('This board has 2 holes and 1 run.')).toBeVisible();
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expect.poll(player.drawn).toMatch(/^(\d{5}\/){4}\d{5}$/);
});

test('the view and its highlighter load only when opened', async ({ page, player }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await player.open();
  expect(loaded.join()).not.toContain('ExplainView');
  await page.getByRole('link', { name: 'Explain' }).click();
  await expect(numbersOf(page)).toBeVisible();
  expect(loaded.join()).toContain('ExplainView');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a tapped gem keeps its twin lit', async ({ page, player }) => {
    await page.goto(`#/explain?board=${TOP}`);
    await player.cell('b1').tap();
    await expect(player.cell('b1')).toBeFocused();
    await expect(numbersOf(page).locator('td').nth(1)).toHaveAttribute('data-lit');
  });

  test('the whole tour can be walked', async ({ page, player }) => {
    await page.goto('#/explain');
    for (const chapter of CHAPTERS) {
      await expect(page.getByText(chapter.task)).toBeVisible();
      for (const part of [player.grid, numbersOf(page), player.button('Next step')]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      for (const cell of chapter.swap?.split('-') ?? ['c3']) await player.cell(cell).tap();
      if (chapter.swap) await expect(page.getByText(chapter.task)).toBeHidden();
      if (chapter.guess) await player.button(chapter.guess.options[0]).tap();
      while (await player.button('Next step').isEnabled()) await page.keyboard.press('PageDown');
      await expect(page.getByText(chapter.lesson)).toBeVisible();
      if (chapter !== CHAPTERS.at(-1)) await player.button('Next chapter').tap();
    }
    await page.getByRole('link', { name: 'Now rig it yourself' }).tap();
    await expect(player.score).toHaveText('0');
  });
});
