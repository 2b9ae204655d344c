import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { DEFAULT_RULES } from '../src/core/game';
import { TOP } from '../src/testing/boards';
import { playRandomly } from '../src/testing/games';
import { expect, PHONE, preset, test } from './support/fixtures';
import { hurried } from './support/play';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Keeps each text that the board's live region takes. */
async function listen(page) {
  await page.locator('main p[aria-live][aria-atomic]').evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  return () => page.evaluate(() => window.said.map((text) => text.trim()));
}

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('keys read the board, and each result, refusal and repeated hint is announced once', async ({
  page,
  player,
}) => {
  await player.open(`seed=5&board=${TOP}`);
  const said = await listen(page);
  await player.cell('a1').focus();
  await press(page, 'ArrowRight ArrowRight w c s h h Enter ArrowRight');
  await player.atRest();
  await press(page, 'Enter ArrowDown');
  await player.atRest();
  await press(page, 'm');
  await expect
    .poll(said)
    .toEqual([
      'Row 1: red, red, green, blue, purple, orange, yellow, green.',
      'Column c: green, red, yellow, blue, orange, green, purple, yellow.',
      '1 legal swap: c1 with c2.',
      ...Array(2).fill('Try swapping green c1 with red c2.'),
      'That swap lines up nothing. No move spent.',
      ...Array(2).fill(expect.stringMatching(/^3 gems, 3 points\..* Score 3\.$/)),
    ]);
  await expect(player.cell('c1')).toBeFocused();
  await expect(player.grid.locator('[tabindex="0"]')).toHaveCount(1);
});

test('a whole game can be played from what is announced, reshuffles included', async ({
  page,
  player,
}) => {
  await hurried(page);
  await player.open('seed=1&mode=short&cols=5&rows=5&colors=7&dealer=cruel');
  const said = await listen(page);
  await player.cell('a1').focus();
  let [col, row] = [0, 1];
  const walk = (steps, less, more) => `${steps < 0 ? less : more} `.repeat(Math.abs(steps));
  for (let left = 29; left >= 0; left--) {
    await press(page, 's');
    const [, letter, digit, other] = /: (\w)(\d) with (\w)/.exec((await said()).at(-1));
    const [toCol, toRow] = ['abcde'.indexOf(letter), Number(digit)];
    const way =
      walk(toCol - col, 'ArrowLeft', 'ArrowRight') + walk(toRow - row, 'ArrowUp', 'ArrowDown');
    await press(page, `${way}Enter ${other === letter ? 'ArrowDown' : 'ArrowRight'}`);
    [col, row] = [toCol, toRow];
    await page.waitForFunction((end) => window.said.at(-1).includes(end), ` ${left} move`);
  }
  await expect(page.getByRole('dialog', { name: 'Short game over' })).toBeVisible();
  expect(await said()).toHaveLength(60);
  expect((await said()).join()).toContain('the board was reshuffled');
});

test('? lists the shortcuts, and they can be switched off', async ({ page, player }) => {
  await player.open();
  await page.keyboard.press('?');
  await expect(page.getByText('Read this row')).toBeVisible();
  await page.getByRole('switch', { name: 'Single-key shortcuts' }).uncheck();
  await page.keyboard.press('Escape');
  const board = await player.drawn();
  await press(page, 'r a');
  expect(await player.drawn()).toBe(board);
});

const EVERY_CELL = '_0h.1v2b._/..p..../.j.j.jj.j.../x.3k_..s/......./.4k...xj./_....._';

/** Each view in a state worth checking: its address, a button to press, and a text to wait for. */
const VIEWS = [
  ['explain?embed=yes', null, 'A gem is a number'],
  ['play?seed=1&embed=yes', null, 'Swap to match three'],
  ['play', 'More', 'Auto move'],
  ['play', 'How to play', 'Read this row'],
  ['play?seed=1', null, 'Swap to match three'],
  [`play?ruleset=arcade&board=${EVERY_CELL}`, null, 'A stripe!'],
  [`explain?ruleset=arcade&board=${EVERY_CELL}`, 'Edit board', 'Use this board'],
  ['explain', null, 'Explain'],
  [`explain?board=${TOP}`, null, 'Explain'],
  [
    readFileSync('src/testing/stored/replay-link.v1.txt', 'utf8').trim().split('#/')[1],
    null,
    '33 points',
  ],
  ['levels', null, 'Choose the director'],
  ['levels?level=6', 'Shop', 'No thanks'],
  ['levels?level=arcade-29', null, 'Moves left'],
  ['levels?page=editor', /^Your levels/, 'Share the set'],
  ['levels?page=editor', null, 'Set the limit'],
  [readFileSync('src/testing/stored/set-link.v1.txt', 'utf8').trim().slice(2), null, 'Keep a copy'],
  ['daily', null, 'Moves left'],
  ['workshop', null, 'The class test'],
  ['read', null, 'nothing is uploaded'],
  ['lab', null, 'Or ask your own'],
  ['lab?level=3&moves=9,15&games=20', null, 'Done'],
  ['rigged', null, 'The blind test'],
  ['rigged?tab=class', null, 'Copy the link'],
  ['dealer', null, 'Possible swaps'],
  ['story?scene=bet', null, 'Auto move'],
  ['story?scene=deal', null, 'Keep the bot under'],
  ['story?scene=wall', null, 'Auto move'],
  ['story?scene=seed', null, 'Hopeless'],
  ['story?scene=real', 'Yes', 'The source says'],
  ['story?scene=catch', null, 'Watch a longer game'],
  ['story?scene=end', null, 'Share the story'],
  ['rigged?trial=a', null, 'Moves left'],
  ['rigged?tab=detector', null, 'The detector says'],
];

async function violationsOn(page) {
  // Its source is large, and a page needs it once. Legacy mode opens no second page for frames.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ runOnly: WCAG, resultTypes: ['violations'] })
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
  );
}

// The zoomed sizes are those of 200% and of 400%.
for (const [colorScheme, viewport, zoomed] of [
  ['light', { width: 1280, height: 720 }, { width: 640, height: 360 }],
  ['dark', PHONE.viewport, { width: 320, height: 568 }],
]) {
  test(`every view passes axe, ${colorScheme}, and fits ${zoomed.width} px`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await preset(page, playRandomly({ seed: 'axe', rules: DEFAULT_RULES }, 5).game);
    const overflow = () =>
      page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth);

    // The detector goes first, while the stored game is still the current one.
    for (const [address, button, text] of VIEWS.toReversed()) {
      const message = address.slice(0, 40);
      await page.setViewportSize(viewport);
      await page.goto(`#/${address}`);
      // The page reloads itself to become an embed.
      if (address.includes('embed')) await page.getByText('Open in Loaded Gems').waitFor();
      if (button) await player.button(button).click();
      await expect(page.getByText(text).first()).toBeAttached();
      await page
        .locator('details')
        .evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
      expect.soft(await violationsOn(page), message).toEqual([]);
      await page.setViewportSize(zoomed);
      await expect.poll(overflow, { message, intervals: [20] }).toBe(0);
      if (button) await page.keyboard.press('Escape');
    }
  });
}

test('in forced colors, the gems and the selection stay visible', async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.open();
  await player.cell('a1').click();
  await expect(player.cell('a1')).not.toHaveCSS('box-shadow', 'none');
  await expect(page.locator('[data-gem] > *').first()).toHaveCSS('background-image', /^url/);
});

test('in forced colors, specials and blockers keep their pictures', async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await player.open('ruleset=arcade&seed=1&board=0.0h.0k/...../x.s.p/...../.....');
  const pictures = new Set();
  for (const name of ['c1', 'e1', 'a3', 'c3', 'e3'])
    pictures.add((await player.cell(name).screenshot()).toString('base64'));
  expect(pictures.size).toBe(5);
});
