import { expect, test } from './support/fixtures';

/** `d3-d4` fires a stripe. */
const STRIPE = '1234512/3451234/5120451/20v05123/4512345/1234512/3451234';

const storedGame = (page) => page.evaluate(() => JSON.parse(localStorage['loaded-gems:game']));

test('a classic game is stored in the version that older copies read', async ({ page, player }) => {
  await player.open(`dealer=stingy&board=${STRIPE.replace('v', '')}`);
  await player.swap('d3-d4');
  await expect(player.score).not.toHaveText('0');
  expect((await storedGame(page)).version).toBe(1);
});

test('an arcade game starts from a link, and comes back from storage and the history', async ({
  page,
  player,
}) => {
  await player.open(`ruleset=arcade&seed=1&dealer=stingy&board=${STRIPE}`);
  await player.swap('d3-d4');
  await expect(player.score).not.toHaveText('0');
  await player.atRest();
  const played = await storedGame(page);
  expect([played.version, played.game.moves[0].dealt[0].length]).toEqual([2, 9]);

  await page.reload();
  await expect(player.score).not.toHaveText('0');
  expect(await storedGame(page)).toEqual(played);

  await player.open('seed=classic');
  await expect(player.score).toHaveText('0');
  await page.reload();
  await player.button('Undo').click();
  await expect.poll(() => storedGame(page)).toEqual(played);
});

test('a bad arcade board is refused with its row and cell', async ({ page, player }) => {
  await player.open(`ruleset=arcade&board=${STRIPE.replace('0v', 'xv')}`);
  await expect(page.getByText('Row 4, cell 2: “xv”').first()).toBeVisible();
});
