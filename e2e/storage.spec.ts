import { CHAIN, TOP } from '../src/testing/boards';
import { gameAfter, gameOn } from '../src/testing/games';
import { expect, holdTime, playerOf, test } from './support/fixtures';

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
  await page.evaluate(() => {
    for (let size = 1 << 22, n = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${n++}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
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

test('of two tabs the older pauses, and can take over', async ({ page, player, context }) => {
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
});

test('one step brings a game back after a restart or a link, even after a reload', async ({
  page,
  player,
}) => {
  const game = gameAfter(gameOn(TOP, '5'), 'c1-c2');
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.button('Restart').click();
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
  await player.button('Redo').click();
  await player.shows(game);
});

test('everything stored can be erased, and nothing else is', async ({ page, player }) => {
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  await player.button('Dark theme').click();
  await page.evaluate(() => localStorage.setItem('neighbor', 'kept'));
  await page.getByRole('radio', { name: 'Data' }).check();
  await player.button('Erase everything stored').click();
  await player.button('Erase').click();
  await expect(player.stat('Moves')).toHaveText('0');
  expect(Object.keys(await storedItems(page)).sort()).toEqual([KEY, 'loaded-gems:tab', 'neighbor']);
});
