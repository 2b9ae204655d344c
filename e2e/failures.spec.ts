import { advance } from '../src/core/game';
import { TOP } from '../src/testing/boards';
import { gameOn, moveOn } from '../src/testing/games';
import { expect, test } from './support/fixtures';

test.use({ expectedErrors: /Failed to (load|fetch)|ERR_FAILED|wasm|ArrayBuffer|on purpose/ });

const dying = {
  contentType: 'text/javascript',
  body: 'onmessage = () => { throw new Error("Dies on purpose"); };',
};

test('if the dealer’s worker does not load, the game goes on without it', async ({
  page,
  player,
}) => {
  await page.route(/jobs\.worker/, (route) => route.abort());
  await player.open(`seed=5&board=${TOP}&dealer=cruel`);
  await player.swap('c1-c2');
  await expect(page.getByRole('alert')).toContainText('The game goes on without it');
  const start = gameOn(TOP, '5');
  await player.shows(advance(start, moveOn(start, 'c1-c2', { dealer: 'cruel', bias: 0 })));
});

test('if a lab worker dies, the lab says so, and can run again', async ({ page, player }) => {
  await page.route(/jobs\.worker/, (route) => route.fulfill(dying));
  await page.goto('#/lab?games=5');
  await expect(page.getByRole('alert')).toContainText('failed to load');
  await page.unrouteAll();
  await player.button('Run again').click();
  await expect(page.getByRole('status')).toHaveText('Done');
});

test('a view that does not load has a way back, and a way to try again', async ({
  page,
  player,
}) => {
  await page.route(/LevelsView.*js/, (route) => route.abort());
  await page.goto('#/levels');
  await player.button('Back to the game').click();
  await player.atRest();
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Levels' }).click();
  await player.button('Reload').click();
  await expect(page.getByText('Choose the director')).toBeVisible();
});

test('a panel that does not load leaves the game playable', async ({ page, player }) => {
  await page.route(/SettingsPanel.*js/, (route) => route.abort());
  await player.open(`board=${TOP}`);
  await expect(page.getByRole('alert')).toContainText('failed to load');
  await player.swap('c1-c2');
  await expect(player.stat('Moves')).toHaveText('1');
});

test('a dropped interpreter is not blamed on the code, and can be tried again', async ({
  page,
  player,
}) => {
  await page.context().route(/\.wasm$/, (route) => route.abort());
  await page.goto('#/dealer');
  await expect(page.getByRole('alert')).toContainText('failed to load');
  await expect(page.getByText('is fixed')).toBeHidden();
  await page.context().unrouteAll();
  await player.button('Try again').click();
  await expect(page.getByRole('table', { name: 'The dealer’s odds' })).toBeVisible();

  await page.getByRole('textbox').press('ControlOrMeta+End');
  await page.keyboard.insertText('console.log("seen", [1]);');
  await expect(page.getByRole('log')).toHaveText('seen [1]');
});
