import { shownStepsOf } from '../src/core/explain/shownSteps';
import { makeBoardText, swapName } from '../src/core/formats';
import { advise } from '../src/core/game';
import { CHAIN, TOP } from '../src/testing/boards';
import { gameAfter, gameOn, moveOn } from '../src/testing/games';
import { CHAPTERS, EVERY_CHAPTER } from '../src/views/explain/tour/chapters';
import { expect, PHONE, test } from './support/fixtures';
import { wordsOnScreen } from './support/words';

const numbersOf = (page) => page.getByRole('table', { name: 'Numbers' });

async function expectBoth(page, player, board) {
  await expect(numbersOf(page).locator('td')).toHaveText(board.gems.map(String));
  await player.atRest();
  expect(await player.drawn()).toBe(makeBoardText(board));
}

test('a three-link cascade steps to its end and back, exactly', async ({ page, player }) => {
  const game = gameOn(CHAIN, '1');
  const boards = shownStepsOf(game.start, moveOn(game, 'c6-c7').steps, false).map(
    ({ focus }) => focus.board,
  );
  expect(boards).toHaveLength(3 + 3 * 4);
  await page.goto(`#/explain?seed=1&board=${CHAIN}`);
  await player.swap('c6-c7');
  await expect(player.button('Previous step')).toBeDisabled();
  for (const board of boards.slice(1)) {
    await player.button('Next step').click();
    await expectBoth(page, player, board);
  }
  await expect(player.button('Next step')).toBeDisabled();
  await player.button('Dealer').click();
  await expect(page.getByText('With a fair dealer, this swap averages')).toBeVisible();
  for (const board of boards.slice(0, -1).reverse()) {
    await page.keyboard.press('PageUp');
    await expectBoth(page, player, board);
  }

  await player.button('Play').click();
  await player.button('Speed: 1×').click();
  await player.button('Speed: 2×').click();
  await expect(player.button('Next step')).toBeDisabled();
  await expectBoth(page, player, boards.at(-1));
  await page.getByRole('slider', { name: 'Timeline' }).fill('3');
  await expectBoth(page, player, boards[3]);
});

test('the tour narrates no dealer before it introduces one', async ({ page, player }) => {
  await openChapter(page, 'scan');
  await player.button('Code').click();
  await page.getByRole('slider', { name: 'Timeline' }).fill('5');
  await expect(page.getByText(/^The game fills \d holes/)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText(/The dealer|by Stingy/);
});

test('pointing lights a cell’s twin, and smaller steps follow the counter', async ({
  page,
  player,
}) => {
  await page.goto(`#/explain?board=${TOP}`);
  await player.cell('b1').hover();
  await expect(numbersOf(page).locator('td').nth(1)).toHaveAttribute('data-lit');
  await numbersOf(page).locator('td').nth(8).focus();
  await expect(player.cell('a2')).toHaveAttribute('data-lit');

  await player.swap('c1-c2');
  await player.button('Smaller steps').click();
  await player.button('Next step').click();
  await player.button('Next step').click();
  await expect(page.getByText('The counter goes 1, 2, 3, 1, 1, 1, 1, 1.')).toBeVisible();
  await player.button('Code').click();
  await expect(page.getByRole('group', { name: /^Code/ })).toContainText('function scan');
  await expect(page.locator('mark').first()).toHaveText('count += 1;');
});

test('a move of one’s own is explained, dealt again and carried on', async ({ page, player }) => {
  let game = gameAfter(gameOn(TOP, '5'), 'c1-c2');
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.menu('Step through the last move');
  await expectBoth(page, player, game.start);
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await expectBoth(page, player, game.position.board);
  await player.button('Dealer').click();
  await player.button('Deal this move again').click();
  await page.getByLabel('Other dealer').selectOption('cruel');
  await expect(page.getByRole('grid', { name: 'The board after Cruel' })).toBeVisible();
  await player.button('Close').click();
  await page.goBack();
  await player.shows(game);

  await player.menu('Step through the last move');
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await player.button('Play my next move here').click();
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
  await expect(page.getByText('This board has 2 holes and 1 match.')).toBeVisible();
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

  test('the first screen has at most 50 words, and leads through a cascade', async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto('#/explain');
    await expect(player.button('Do it for me')).toBeVisible();
    // The chapter's title is in a menu, whose text has no place on the page to be found at.
    const words = [...(await wordsOnScreen(page)), ...CHAPTERS[0].title.split(' ')];
    expect(words.length, words.join(' ')).toBeLessThanOrEqual(50);
    const [gems, numbers] = await Promise.all(
      [page.getByRole('grid'), numbersOf(page)].map((grid) => grid.boundingBox()),
    );
    expect(gems.width).toBeGreaterThan(220);
    expect(numbers.y + numbers.height).toBeLessThan(640);
    await expect(player.button('Next step')).toBeHidden();

    await page.getByRole('link', { name: 'Skip to a cascade' }).tap();
    await expect(page.getByText('7 of 10')).toBeVisible();
    await player.button('Do it for me').tap();
    await player.button('Next step').tap();
    while (await player.button('Next step').isEnabled()) await player.button('Next step').tap();
    await expect(page.getByText('That was a cascade')).toBeVisible();
  });

  test('the whole tour can be walked', async ({ page, player }) => {
    await page.goto('#/explain');
    for (const chapter of CHAPTERS) {
      await expect(page.getByText(chapter.task)).toBeVisible();
      for (const cell of chapter.swap?.split('-') ?? ['c3']) await player.cell(cell).tap();
      if (chapter.swap) await expect(page.getByText(chapter.task)).toBeHidden();
      if (chapter.guess) await player.button(chapter.guess.options[0]).tap();
      while (chapter.swap && (await player.button('Next step').isEnabled()))
        await page.keyboard.press('PageDown');
      await expect(page.getByText(chapter.lesson)).toBeVisible();
      if (chapter !== CHAPTERS.at(-1)) await player.button('Next chapter').tap();
    }
    await expect(page.getByRole('link', { name: /five-minute story/ })).toHaveAttribute(
      'href',
      '#/story',
    );
    await page.getByRole('link', { name: 'Now rig it yourself' }).tap();
    await expect(player.score).toHaveText('0');
    await expect(page.getByRole('slider', { name: /Bias/ })).toHaveValue('0.5');
    await expect(page.getByRole('slider', { name: /Bias/ })).toBeInViewport();
  });
});

/** The needed parts that are cut off or covered, and whether there is a next step. */
const look = (page) =>
  page.evaluate(() => {
    const main = document.querySelector('main');
    const parts = `[role=grid], [aria-label=Numbers], [role=status], section [aria-live],
      button[aria-label$=" step"], section:has([aria-label=Chapter]) :is(a, button)`;
    const screen = main.getBoundingClientRect();
    const first = main.querySelector('mark');
    const lit = first?.checkVisibility() ? [first] : [];
    const hidden = [...main.querySelectorAll(parts), ...lit].flatMap((part) => {
      // The tour keeps its controls back until there is a step to take.
      if (part.matches('[data-waiting] [aria-label$=" step"]')) return [];
      const { left, right, top, bottom } = part.getBoundingClientRect();
      const inside = top >= screen.top && bottom <= screen.bottom + 0.5;
      const points = [left + 5, (left + right) / 2, right - 5].flatMap((x) =>
        [top + 5, bottom - 5].map((y) => document.elementFromPoint(x, y)),
      );
      const isSeen = inside && points.every((point) => part.contains(point));
      return isSeen ? [] : [part.ariaLabel ?? part.textContent];
    });
    const grid = main.querySelector('[role=grid]');
    return {
      hidden,
      gem: grid.getBoundingClientRect().width / grid.querySelector('[role=row]').children.length,
      atEnd: !main.querySelector('[aria-label="Next step"]:enabled'),
    };
  });

/** Steps with a presenter's key to the end of the move, and checks each step on the way. */
async function walk(page, check: (seen) => unknown = () => {}) {
  for (;;) {
    let seen = await look(page);
    // The code scrolls to its lit line a frame later.
    if (seen.hidden.length > 0)
      await expect.poll(async () => (seen = await look(page)).hidden).toEqual([]);
    await check(seen);
    if (seen.atEnd) return;
    await page.keyboard.press('PageDown');
  }
}

async function openChapter(page, id, before = async () => {}) {
  await page.goto(`#/explain?chapter=${id}`);
  const task = page.getByText(EVERY_CHAPTER.find((chapter) => chapter.id === id).task);
  await expect(task).toBeVisible();
  await before();
  await page.keyboard.press('PageDown');
  await expect(task).toBeHidden();
}

test.describe('with still gems', () => {
  test.use({ reducedMotion: 'reduce' });

  for (const [width, height] of [
    [360, 640],
    [375, 629],
    [390, 664],
    [844, 390],
    [1024, 768],
  ]) {
    test(`every step is in view and uncovered at ${width} × ${height}`, async ({
      page,
      player,
    }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      for (const { id, panel } of EVERY_CHAPTER) {
        await openChapter(page, id, () => walk(page));
        await walk(page);
        if (panel)
          await expect(
            page.getByRole('region', { name: `The ${panel}`, exact: true }),
          ).toBeInViewport({ ratio: 0.99 });
      }

      await page.goto(`#/explain?seed=1&board=${CHAIN}`);
      await player.swap('c6-c7');
      await expect(player.button('Next step')).toBeEnabled();
      const gemsAreLarge = ({ gem }) => expect(gem).toBeGreaterThanOrEqual(28);
      await walk(page, gemsAreLarge);
      await page.getByRole('slider', { name: 'Timeline' }).fill('0');
      await player.button('Code').press('Enter');
      await walk(page, gemsAreLarge);
    });
  }

  test('an arcade board is painted, kept and stepped on a phone', async ({ page, player }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(`#/explain?seed=1&board=${CHAIN}`);
    await player.button('Arcade').click();
    await expect(player.button('Arcade')).toHaveAttribute('aria-pressed', 'true');
    await player.button('Edit board').click();
    const dialog = page.getByRole('dialog');
    const cell = (name) => dialog.getByRole('gridcell', { name });
    const text = page.getByLabel('Or type or paste it');
    const board = '_234512_/3451234s/5120451x/20h0512p3v/45123k451/12345123/34512345/5123451b2';
    await text.fill(board.replace('3k', 'xk'));
    await expect(dialog.getByRole('alert')).toContainText('Row 5, cell 5');
    await text.fill(board);
    await page.getByRole('radio', { name: 'double jelly' }).check();
    await cell(/^a4/).dragTo(cell(/^c4/));
    await page.reload();
    await player.button('Edit board').click();
    await expect(text).toHaveValue(/^2jj0hjj0jj512p3v$/m);
    await player.button('Use this board').click();
    await expect(numbersOf(page).locator('td').nth(25)).toHaveText('0hjj');
    await expect(page.getByLabel('Key to the numbers')).toContainText('−5 stone');

    await player.swap('d3-d4');
    await expect(player.button('Next step')).toBeEnabled();
    const sentences = [];
    await walk(page, async ({ gem }) => {
      expect(gem).toBeGreaterThanOrEqual(28);
      sentences.push(await page.locator('main p[role=status]').textContent());
    });
    expect(sentences.join()).toContain('Set off by the red stripe in b4, the prism in g4');
    await player.button('Dealer').click();
    await player.button('Deal this move again').click();
    await expect(page.getByRole('figure')).toHaveCount(2);
    await expect(page.getByRole('figure').last()).toBeInViewport({ ratio: 1 });
  });

  test('with a large default font, nothing is wider than a phone or covered', async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const session = await page.context().newCDPSession(page);
    const overflow = () =>
      page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth);
    for (const standard of [20, 24, 32]) {
      await session.send('Page.setFontSizes', { fontSizes: { standard } });
      for (const id of ['scan', 'dealer']) {
        await openChapter(page, id);
        await expect(page.locator('html')).toHaveCSS('font-size', `${standard}px`);
        await page.keyboard.press('PageDown');
        await player.button('Next step').click({ trial: true });
        expect(await overflow()).toBe(0);
      }
      for (const [query, text] of [
        ['seed=1', 'Edit board'],
        ['move=last', 'No move yet'],
        ['page=code', 'seven short functions'],
      ]) {
        await page.goto(`#/explain?${query}`);
        await page.getByText(text).click({ trial: true });
        expect(await overflow()).toBe(0);
      }
    }
  });

  test('the tour keeps its place, and can be skipped to the rigging', async ({ page }) => {
    await page.goto('#/explain');
    await expect(page.getByText('1 of 10')).toBeVisible();
    await page.getByRole('link', { name: 'Skip to a cascade' }).click();
    await page.getByRole('link', { name: 'Skip to the rigging' }).click();
    await expect(page.getByText('9 of 10')).toBeVisible();
    const [outline, cell] = await Promise.all(
      ['[data-mark=hint]', '[role=gridcell]'].map((part) =>
        page.locator(part).first().boundingBox(),
      ),
    );
    expect(outline.width).toBeCloseTo(cell.width, 0);
    await page.goBack();
    await expect(page.getByText('7 of 10')).toBeVisible();
    await page.goBack();
    await expect(page.getByText('1 of 10')).toBeVisible();
    await page.getByLabel('Chapter').selectOption('Find the matches');
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await page.reload();
    await page.getByRole('link', { name: 'Explain', exact: true }).click();
    await expect(page.getByText('4 of 10')).toBeVisible();
  });

  test('the tour’s words belong to the moment on the screen', async ({ page, player }) => {
    await page.goto('#/explain?chapter=numbers');
    await player.cell('a1').click();
    await expect(page.getByText('a1 went from 5, the last color, back to 0')).toBeVisible();

    const question = page.getByText('Guess first');
    await openChapter(page, 'gravity');
    await expect(question).toBeVisible();
    await page.getByRole('slider', { name: 'Timeline' }).fill('0');
    await expect(question).toBeHidden();

    await openChapter(page, 'reshuffle');
    await expect(question).toBeVisible();
    await player.button('Smaller steps').click();
    await page.getByRole('slider', { name: 'Timeline' }).press('End');
    while (!(await question.isVisible())) await page.keyboard.press('PageUp');
    await expect(page.getByText(/^Fill (\d) of \1$/)).toBeVisible();
    await page.keyboard.press('PageUp');
    await expect(question).toBeHidden();

    await openChapter(page, 'dealer');
    await page.keyboard.press('PageDown');
    await walk(page, () => expect(question).toBeHidden());
  });

  test('the chapter on the dealer ends on figures that bear its lesson out', async ({ page }) => {
    await openChapter(page, 'dealer');
    await page.getByRole('slider', { name: 'Timeline' }).press('End');
    await expect(page.getByText('This move scored 9')).toBeVisible();
    await expect(page.getByText(/this swap averages [45]\. With this one, 1\d\./)).toBeVisible();
  });

  test('a painted board stays the one that is edited, linked and stepped', async ({
    page,
    player,
    context,
  }) => {
    const painted = '1.2.4/40123/34.12/25551/12340';
    const text = page.getByLabel('Or type or paste it');
    const timeline = page.getByRole('slider', { name: 'Timeline' });
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.goto(`#/explain?seed=1&board=${painted}`);
    await timeline.press('End');
    await player.button('Edit board').click();
    await expect(text).toHaveValue(painted.replaceAll('/', '\n'));
    await text.fill(painted);
    await player.button('Use this board').click();
    await expect(timeline).toHaveValue('0');

    await timeline.press('End');
    await player.button('Dealer').click();
    await page.getByLabel('Dealer for this board').selectOption('generous');
    await timeline.press('End');
    const settled = await numbersOf(page).locator('td').allTextContents();
    await player.button('Link to board').click();
    await expect(page.getByText('Link copied.').first()).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toContain(`board=${painted}&dealer=generous`);
    await expect(page).toHaveURL(link);
    await page.reload();
    await expect(timeline).toHaveValue('0');
    await timeline.press('End');
    await expect(numbersOf(page).locator('td')).toHaveText(settled);
  });

  test('a stroke paints every cell on its way, and nothing loses the painting', async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.goto('#/explain?seed=1');
    const dialog = page.getByRole('dialog');
    const text = page.getByLabel('Or type or paste it');
    await player.button('Edit board').click();
    await page.getByRole('radio', { name: 'purple' }).check();
    await dialog
      .getByRole('gridcell', { name: /^a4/ })
      .dragTo(dialog.getByRole('gridcell', { name: /^f4/ }));
    await expect(text).toBeInViewport({ ratio: 1 });
    const painting = await text.inputValue();
    await text.fill(`6${painting.slice(1)}`);
    await expect(dialog.getByLabel('Colors')).toHaveValue('7');
    await dialog.getByRole('gridcell', { name: /^a1/ }).click();
    await expect(dialog.getByLabel('Colors')).toHaveValue('6');
    await text.fill(painting);
    expect(painting.split('\n')[3]).toMatch(/^555555/);

    for (const [field, less, back] of [
      ['Colors', '4', '6'],
      ['Columns', '5', '8'],
    ]) {
      await dialog.getByLabel(field).selectOption(less);
      await expect(text).not.toHaveValue(painting);
      await dialog.getByLabel(field).selectOption(back);
    }
    await page.mouse.click(5, 400);
    await expect(dialog).toBeHidden();
    await page.getByRole('link', { name: 'Tour' }).click();
    await page.reload();
    await page.getByRole('link', { name: 'Any board' }).click();
    await player.button('Edit board').click();
    await player.button('Undo all changes').click();
    await expect(text).not.toHaveValue(painting);
    await player.button('Bring back my last painting').click();
    await expect(text).toHaveValue(painting);

    await text.fill(`${painting}1`);
    await expect(dialog.getByRole('alert')).toBeInViewport({ ratio: 1 });
  });
});

test('on a laptop, the lit lines are in view at every step', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(`#/explain?seed=1&dealer=stingy&board=${CHAIN}`);
  await player.swap('c6-c7');
  await player.button('Code').click();
  await player.button('Next step').click();
  await walk(page, () => expect(page.locator('main mark').first()).toBeInViewport({ ratio: 0.99 }));
});
