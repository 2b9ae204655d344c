import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { dealingOf } from '../src/core/dealers';
import { swapName } from '../src/core/formats';
import { DEFAULT_RULES, limitedPlay, newGame, playOut, withRuleset } from '../src/core/game';
import { dealersFormat } from '../src/store/dealers/format';
import { TOP } from '../src/testing/boards';
import { expect, playerOf, store, test } from './support/fixtures';
import { hurried } from './support/play';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const EXAMPLE = `export default function odds({ gain, moves, board, col, row }, bias) {
  return gain.map((gems) => Math.exp(bias * gems));
}`;

const editorOf = (page) => page.getByRole('textbox', { name: 'The dealer’s code' });
const oddsOf = (page) => page.getByRole('table', { name: 'The dealer’s odds' });

async function type(page, code) {
  await editorOf(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

test('a dealer is written, plays as weighted does, outlasts a reload, and is stepped through', async ({
  page,
  player,
}) => {
  const start = newGame({ seed: '7', rules: withRuleset(DEFAULT_RULES, 'arcade') });
  const after = (moves) =>
    playOut(start, limitedPlay(moves), dealingOf('weighted', -0.5), 'random').game;
  async function play(move) {
    await player.swap(swapName(start.start, after(move).turns.at(-1).action.pair));
    await expect(player.stat('Moves')).toHaveText(String(move));
    await player.atRest();
    await expect(player.score).toHaveText(String(after(move).tally.score));
  }
  await hurried(page);
  await player.open('seed=7&ruleset=arcade');
  await player.settings('Choose the dealer');
  await page.getByRole('link', { name: 'Write your own' }).click();
  await type(page, 'export default ({ gain }) =>\n  gain.map(oops);');
  await expect(page.getByRole('alert')).toHaveText(/^Line 2: ReferenceError/);
  await expect(page.locator('.cm-line[class*=faulty]')).toHaveText('  gain.map(oops);');
  await type(page, EXAMPLE);
  await expect(oddsOf(page)).toContainText('22%22%22%5%5%22%');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('slider')).toBeFocused();
  await player.button('Play against it').click();
  await play(1);
  await page.reload();
  await expect(page.getByRole('radio', { name: 'my-weighted.js' })).toBeChecked();
  await play(2);
  await expect(page.getByText(/\d% of random moves/)).toBeVisible();
  await expect(player.fairAverage).toHaveText(/about \d/);

  await player.menu(/^Games/);
  await player
    .button(/^Watch/)
    .first()
    .click();
  await player.button('Play on from here').click();
  await expect(page.getByRole('radio', { name: 'my-weighted.js' })).toBeChecked();
  await player.menu('Redo');
  await player.menu('Redo');
  await expect(player.stat('Moves')).toHaveText('2');

  await page.goto('#/explain?move=last');
  await player.button('Dealer').click();
  while (!(await oddsOf(page).isVisible())) await player.button('Next step').click();
  await player.button('Code').click();
  await expect(page.getByRole('group', { name: 'Code: fill, by my-weighted.js' })).toContainText(
    'col, row',
  );

  await page.goto('#/lab?dealer=weighted,my-weighted.js&bias=0.5&games=3&moves=5');
  await expect(page.getByText('Done')).toBeVisible();
  await page.getByText('The table').click();
  await expect(page.getByRole('row', { name: /my-weighted/ })).toContainText('±');
  const figures = (name) =>
    page.getByRole('row', { name }).first().getByRole('cell').allTextContents();
  expect(await figures(/my-weighted/)).toEqual(await figures(/^Weighted/));

  await page.goto('#/dealer?name=my-weighted.js');
  await player.button('Delete').click();
  await page.goto('#/play');
  await page.reload();
  await expect(player.score).toHaveText(String(after(2).tally.score));
  await player.fairAverage.click();
  await expect(page.getByText('could not be tried often enough')).toBeVisible();
});

test('code from a link, a file or an import is shown, and runs only when the reader says so', async ({
  page,
  player,
  browser,
  baseURL,
}) => {
  await page.goto('#/dealer?from=stingy');
  await player.button('Share link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const saving = page.waitForEvent('download');
  await player.button('Save file').click();
  const buffer = readFileSync(await (await saving).path());

  const context = await browser.newContext({
    baseURL,
    serviceWorkers: 'block',
    viewport: { width: 360, height: 640 },
  });
  const [interpreters, phone] = [[], await context.newPage()];
  context.on('request', (request) => request.url().endsWith('.wasm') && interpreters.push(request));
  await store(phone, dealersFormat, { files: [{ name: 'imported.js', code: EXAMPLE }] });
  const other = playerOf(phone);
  await other.open(`board=${TOP}&dealer=imported.js`);
  await other.swap('c1-c2');
  await expect(phone.getByText(/the move was not made.*only once you allow it/)).toBeVisible();
  await other.button('Open its code').click();
  await expect(editorOf(phone)).toContainText('col, row');
  await phone
    .locator('[type=file]')
    .setInputFiles({ name: 'A file.js', mimeType: 'text/javascript', buffer });
  await expect(phone.getByLabel('Dealer to edit')).toContainText('a-file.js, sent to you');
  await phone.goto(link);
  await expect(phone.getByLabel('Dealer to edit')).toContainText('my-stingy.js, sent to you');
  await expect(editorOf(phone)).toContainText('least gain');
  expect((await new AxeBuilder({ page: phone }).analyze()).violations).toEqual([]);
  expect(interpreters).toEqual([]);
  await other.button('Run it').click();
  await expect(oddsOf(phone)).toContainText('0%33%33%0%0%33%');
  expect(interpreters).toHaveLength(1);
  await phone.goto(link.replace('my-stingy', 'imported'));
  await expect(phone.getByLabel('Dealer to edit')).toHaveValue('my-stingy.js');
  await context.close();
});

test('bad code gets a plain message, and costs neither the move nor a reload', async ({
  page,
  player,
}) => {
  await player.open(`board=${TOP}`);
  await page.goto('#/dealer');
  for (const [body, message] of [
    ['for (;;);', 'Is there an endless loop?'],
    ['for (const kept = []; ; ) kept.push(new Float64Array(1e6));', 'ran out of memory'],
    ['return odds();', 'Line 2: Its calls went too deep'],
    ['return [1, 1, NaN, 1, 1, 1];', 'color 2 got NaN'],
    ['return fetch("./");', "'fetch' is not defined"],
    ['for (;;) "x".repeat(1e6);', 'took over 1.2 seconds'],
  ]) {
    await type(page, `export default function odds() {\n${body}\n}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await page.keyboard.insertText(' '.repeat(20_000));
  await expect(page.getByText('at most 20,000 characters').last()).toBeVisible();
  await player.button('Play against it').click();
  await player.swap('c1-c2');
  await page.reload();
  await player.swap('c1-c2');
  await expect(page.getByText(/the move was not made. It took over 1.2 seconds/)).toBeVisible();
  await player.atRest();
  await expect.poll(player.drawn).toBe(TOP);

  await player.button('Open its code').click();
  await type(page, 'export default () => { throw Error("No deal") }');
  await player.button('Grade it').click();
  await expect(page.getByText('A game could not be played. Line 1: No deal.')).toBeVisible();
  await type(page, EXAMPLE);
  await player.button('Play against it').click();
  await player.swap('c1-c2');
  await expect(player.stat('Moves')).toHaveText('1');
});

test('the report card catches a blatant dealer', async ({ page, player }) => {
  test.slow();
  await page.goto('#/dealer?from=stingy');
  await player.button('Grade it').click();
  await expect(page.getByText(/It takes \d+ points a game, but is caught too often/)).toBeVisible({
    timeout: 90_000,
  });
  await page.getByRole('slider').fill('1');
  await expect(page.getByRole('table', { name: 'Report card' })).toBeHidden();
});
