import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';

test.use({ serviceWorkers: 'block' });

const ARCADE_CODE = /\/arcade-[\w-]+\.js$/;

/** `d3-d4` fires a stripe. */
const STRIPE = '1234512/3451234/5120451/20v05123/4512345/1234512/3451234';

const storedGame = (page) => page.evaluate(() => JSON.parse(localStorage['loaded-gems:game']));

test('a classic game never loads the arcade rules, even in its worker', async ({
  page,
  player,
}) => {
  const loaded = [];
  page.context().on('request', (request) => loaded.push(request.url()));
  await player.open(`dealer=stingy&board=${STRIPE.replace('v', '')}`);
  await player.swap('d3-d4');
  await expect(player.score).not.toHaveText('0');
  expect(loaded.filter((address) => /thinker/.test(address))).not.toEqual([]);
  expect(loaded.filter((address) => ARCADE_CODE.test(address))).toEqual([]);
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

test.describe('where the arcade rules fail to load', () => {
  test.use({ expectedErrors: /load/i });

  test('a stored arcade game is left as it is', async ({ page, player }) => {
    const saved = readFileSync('src/testing/stored/game.v2.json', 'utf8');
    await page.addInitScript((text) => (localStorage['loaded-gems:game'] ??= text), saved);
    await page.route(ARCADE_CODE, (route) => route.abort());
    await page.goto('#/play');
    await expect(player.button('Reload')).toBeVisible();
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('aside');
    expect(await storedGame(page)).toEqual(JSON.parse(saved));

    await page.unroute(ARCADE_CODE);
    await player.button('Reload').click();
    await expect(player.score).not.toHaveText('0');
  });
});
