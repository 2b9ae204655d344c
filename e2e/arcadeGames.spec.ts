import { FAIR } from '../src/core/dealers';
import { range } from '../src/core/engine';
import { parseSetup, swapName } from '../src/core/formats';
import { limitedPlay, newGame, playOut } from '../src/core/game';
import { STUCK } from '../src/core/words';
import { CRAMPED } from '../src/testing/arcade';
import { TOP } from '../src/testing/boards';
import { gameAfter, gameOn } from '../src/testing/games';
import { expect, preset, test } from './support/fixtures';

test.use({ viewport: { width: 360, height: 640 } });

const arcadeGame = (fields) => newGame(parseSetup({ ruleset: 'arcade', ...fields }, '1'));

test('arcade is one tap from classic, loads its art only then, and each keeps its game', async ({
  page,
  player,
}) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  await player.open(`seed=5&board=${TOP}`);
  await player.swap('c1-c2');
  const classic = gameAfter(gameOn(TOP, '5'), 'c1-c2');
  await player.shows(classic);
  expect(loaded.join()).not.toMatch(/\/kit-/);

  await player.button('Arcade').click();
  await expect(page.getByText('Match four for a special')).toBeVisible();
  await page.keyboard.press('a');
  await expect(player.stat('Moves')).toHaveText('1');
  await player.atRest();
  const drawn = await player.drawn();
  await player.button('Dismiss').click();
  await player.button('Classic').click();
  await player.shows(classic);
  await page.reload();
  await player.button('Arcade').click();
  await expect.poll(player.drawn).toBe(drawn);
});

test('each special and blocker is explained once, and announced by name', async ({
  page,
  player,
}) => {
  const board = '00102/12045/23451/3451x/4512k3';
  await player.open(`ruleset=arcade&seed=1&board=${board}`);
  await expect(page.getByText('A locked gem cannot move')).toBeVisible();
  await expect(player.cell('d5')).toHaveAttribute('data-highlighted');
  await player.button('Dismiss the tip').click();
  await expect(page.getByText('A crate blocks its cell')).toBeVisible();
  await player.swap('d4-e4');
  await expect(page.getByText('Only loose gems can move').first()).toBeVisible();
  await player.atRest();

  await player.swap('c1-c2');
  await expect(page.locator('[aria-atomic]')).toContainText('1 special made.');
  await expect(page.getByText('A stripe!')).toBeVisible();
  await expect(player.button(/^\d+ points\. A stripe.*Step through/)).toBeVisible();
  await page.reload();
  await player.button('Dismiss the tip').click();
  await expect(page.getByText('A dealer picks each new gem')).toBeVisible();
});

test('a short arcade game has its own best score', async ({ page, player }) => {
  const play = (moves) =>
    playOut(arcadeGame({ mode: 'short' }), limitedPlay(moves), FAIR, 'random').game;
  const game = play(30);
  await preset(page, play(29));
  await player.open();
  await player.swap(swapName(game.start, game.turns[29].action.pair));
  await expect(page.getByRole('dialog', { name: /over$/ })).toContainText(
    'That is your best score!',
  );
  await page.reload();
  await player.menu('Games');
  await expect(page.getByText(`Your best is ${game.tally.score}.`)).toBeVisible();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await expect(page.getByText('Your best is')).toBeHidden();
});

test('a bad layout is refused by its row and cell, and a board with no way on ends the game', async ({
  page,
  player,
}) => {
  await player.open('ruleset=arcade&board=...../..q../...../...../.....');
  await expect(page.getByRole('alert')).toContainText(/row 2, cell 3/i);
  const seed = range(200)
    .map(String)
    .find((each) => {
      const start = arcadeGame({ seed: each, board: CRAMPED });
      return gameAfter(start, 'a5-b5').position.stuck;
    });
  await player.open(`ruleset=arcade&seed=${seed}&board=${CRAMPED}`);
  await player.swap('a5-b5');
  await expect(page.getByRole('dialog', { name: /over$/ })).toContainText(STUCK);
});
