import { readFileSync } from 'node:fs';
import { dealingOf } from '../src/core/dealers';
import { swapName } from '../src/core/formats';
import { advance, DEFAULT_RULES } from '../src/core/game';
import { CHAIN, TOP } from '../src/testing/boards';
import { gameAfter, gameOn, moveOn, playRandomly } from '../src/testing/games';
import { expect, holdTime, playerOf, preset, test } from './support/fixtures';
import { fillStorage, freeStorage } from './support/mishaps';

const KEY = 'loaded-gems:game';
const afterChain = gameAfter(gameOn(CHAIN, '22'), 'c6-c7');
const storedItems = (page) => page.evaluate(() => ({ ...localStorage }));

test('a reload in mid-cascade finds a settled board, scored once', async ({ page, player }) => {
  await page.clock.install();
  await player.open(`seed=22&board=${CHAIN}`);
  await holdTime(page);
  await player.swap('c6-c7');
  await expect(player.stat('Moves')).toHaveText('1');
  await expect(player.grid).toHaveAttribute('aria-busy', 'true');
  await page.reload();
  await page.clock.resume();
  await player.shows(afterChain);
});

test('a reload during a refused swap leaves the board and the dealer unchanged', async ({
  page,
  player,
}) => {
  await player.open(`board=${TOP}&dealer=stingy`);
  await player.swap('a8-b8');
  await page.reload();
  await player.shows(gameOn(TOP));
  await expect(page.getByRole('radio', { name: /Stingy/ })).toBeChecked();
});

for (const [fault, text, cause] of [
  ['damaged', '{', 'is damaged'],
  ['newer', '{"version":99,"treasure":1}', 'from a newer version'],
]) {
  test(`${fault} data is set aside intact, with a message`, async ({ page, player }) => {
    await player.open();
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.keyboard.press('a');
    await expect(player.stat('Moves')).toHaveText('1');
    expect((await storedItems(page))[`${KEY}:aside:1`]).toBe(text);
  });
}

test('storage that fills up in mid-game is reported, and the move stands', async ({
  page,
  player,
}) => {
  await player.open(`seed=22&board=${CHAIN}`);
  await fillStorage(page);
  await player.swap('c6-c7');
  await expect(page.getByRole('alert')).toContainText('Cannot save');
  await player.shows(afterChain);
});

test('with storage blocked the game plays on, and says so', async ({ page, player }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await player.open(`seed=5&board=${TOP}`);
  await expect(page.getByRole('alert')).toContainText('Cannot save');
  await player.swap('c1-c2');
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
});

test('of two tabs the older pauses, can take over, and goes on when the other closes', async ({
  page,
  player,
  context,
}) => {
  await player.open(`seed=5&board=${TOP}`);
  const second = await context.newPage();
  const other = playerOf(second);
  await other.open();
  await expect(page.getByText('opened in another tab')).toBeVisible();
  await other.swap('c1-c2');
  await expect(other.stat('Moves')).toHaveText('1');
  await player.button('Play here instead').click();
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
  await expect(second.getByText('opened in another tab')).toBeVisible();

  await page.close({ runBeforeUnload: true });
  await other.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
});

test('a paused tab does not reload over moves that it could not save, and exports them', async ({
  page,
  player,
  context,
}) => {
  await page.clock.install();
  await player.open(`seed=22&board=${CHAIN}`);
  await fillStorage(page);
  await player.swap('c6-c7');
  await player.shows(afterChain);
  const second = await context.newPage();
  await playerOf(second).open();
  await second.close({ runBeforeUnload: true });
  await expect(page.getByText(/other tab has closed.*could not be saved/)).toBeVisible();
  await page.clock.runFor(5000);
  const saving = page.waitForEvent('download');
  await player.button('Export my data').click();
  const { data } = JSON.parse(readFileSync(await (await saving).path(), 'utf8'));
  expect(data.game.game.moves).toHaveLength(1);
});

test('what overflows to IndexedDB survives a reload, and is restored from the settings', async ({
  page,
  player,
}) => {
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.atRest();
  await page.evaluate((key) => {
    localStorage.setItem(`${key}:aside:1`, localStorage.getItem(key).padEnd(3e6));
  }, KEY);
  await player.open('seed=other');
  const localSize = async () => JSON.stringify(await storedItems(page)).length;
  await expect.poll(localSize).toBeLessThan(100_000);
  await page.reload();
  await player.settings('Your data');
  await player.button('Restore').click();
  await expect(page.getByText('It is restored')).toBeVisible();
  await player.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
});

test('one step brings a game back after a restart or a link, even after a reload', async ({
  page,
  player,
}) => {
  const game = gameAfter(gameOn(TOP, '5'), 'c1-c2');
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.menu('Restart');
  await player.button('Bring it back').click();
  await player.shows(game);
  await player.open('seed=other');
  await page.keyboard.press('r');
  await page.reload();
  await player.button('Undo').click();
  await player.shows(game);
  await player.button('Undo').click();
  await player.shows(gameOn(TOP));
  await page.reload();
  await player.menu('Redo');
  await player.shows(game);
});

test('everything stored can be erased, and nothing else is', async ({ page, player }) => {
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.button('Dark theme').click();
  await page.evaluate(() => localStorage.setItem('neighbor', 'kept'));
  await player.settings('Your data');
  await player.button('Erase everything stored').click();
  await player.button('Erase').click();
  await expect(player.stat('Moves')).toHaveText('0');
  expect(Object.keys(await storedItems(page)).sort()).toEqual([KEY, 'loaded-gems:tab', 'neighbor']);
});

const played = (moves, mode) =>
  playRandomly({ seed: 'mine', rules: DEFAULT_RULES, mode }, moves).game;

test('with storage full, neither bringing a game back nor a restart loses it', async ({
  page,
  player,
}) => {
  const game = played(12);
  await preset(page, game);
  await player.open('seed=other');
  await fillStorage(page, 100);
  await player.menu('Games');
  await player.button('Bring back').click();
  await player.shows(game);
  await expect(page.getByRole('alert')).toContainText('Cannot save');
  await page.reload();
  await freeStorage(page);
  await player.button('Undo').click();
  await player.shows(game);

  await fillStorage(page);
  await page.keyboard.press('r');
  await expect(page.getByRole('alert')).toContainText('Cannot save');
  await expect(page.getByText('put aside')).toBeHidden();
  await page.reload();
  await player.shows(game);
});

test('a swap stands if the page is reloaded while the dealer thinks', async ({ page, player }) => {
  await page.route(/jobs\.worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await player.open(`seed=5&board=${TOP}&dealer=cruel`);
  await player.swap('c1-c2');
  await expect(player.grid).toHaveAttribute('aria-busy', 'true');
  await page.reload();
  const start = gameOn(TOP, '5');
  await player.shows(advance(start, moveOn(start, 'c1-c2', dealingOf('cruel'))));
});

test('data is exported from a full browser, imported into another, and the import undone', async ({
  page,
  player,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await preset(page, played(2));
  await player.open();
  await fillStorage(page);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  const game = played(3);
  await player.swap(swapName(game.start, game.turns[2].action.pair));
  await player.shows(game);
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await player.settings('Your data');
  const saving = page.waitForEvent('download');
  await player.button('Export my data').click();
  const file = await (await saving).path();

  const phone = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  const other = playerOf(phone);
  await other.open(`seed=5&board=${TOP}`);
  await other.swap('c1-c2');
  await other.settings('Your data');
  await phone.locator('[type=file]').setInputFiles('src/testing/stored/replay.v1.json');
  await expect(phone.getByRole('alert')).toContainText('This is a replay');
  await phone.locator('[type=file]').setInputFiles(file);
  await expect(phone.getByRole('list', { name: 'What the file holds' })).toContainText(
    `Your game: ${game.tally.score} points in 3 movesIn place of 3 points in 1 move`,
  );
  await other.button('Import it').click();
  await other.shows(game);
  await other.button('Undo the import').click();
  await other.shows(gameAfter(gameOn(TOP, '5'), 'c1-c2'));
  await phone.close();
});

test('a summary that was closed stays closed, and a short game keeps its dealer', async ({
  page,
  player,
}) => {
  const game = played(30, 'short');
  await preset(page, played(29, 'short'));
  await player.open();
  await player.swap(swapName(game.start, game.turns[29].action.pair));
  await page
    .getByRole('dialog', { name: 'Short game over' })
    .getByRole('button', { name: 'Close' })
    .click();
  await page.getByRole('link', { name: 'Levels' }).click();
  await page.goBack();
  await player.settings('Choose the dealer');
  await page.getByRole('radio', { name: 'Generous' }).check();
  await player.menu('Games');
  await player.button('Play: Short game').click();
  await expect(player.stat('Moves left')).toHaveText('30');
  await expect(page.getByText('Dealer: Generous')).toBeVisible();
});
