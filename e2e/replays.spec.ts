import { readFileSync } from 'node:fs';
import { swapName } from '../src/core/formats';
import { DEFAULT_RULES, rewind } from '../src/core/game';
import { parseReplay } from '../src/core/replay/read';
import { playRandomly } from '../src/testing/games';
import { expect, playerOf, preset, test } from './support/fixtures';

const FILE = 'src/testing/stored/replay.v1.json';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a short game’s last cascade counts, and its link opens in a fresh profile', async ({
  page,
  player,
  browser,
}) => {
  const setup = { seed: '6', rules: DEFAULT_RULES, mode: 'short' };
  const { game } = playRandomly(setup, 30);
  const last = game.turns[29];
  expect(last.dealt.length).toBeGreaterThan(1);
  await preset(page, playRandomly(setup, 29).game);
  await player.open();
  await expect(player.stat('Moves left')).toHaveText('1');
  await player.swap(swapName(game.start, last.action.pair));
  const summary = page.getByRole('dialog', { name: 'Short game over' });
  await expect(summary).toContainText(`${game.tally.score}That is your best score!`);
  await player.button('Share the replay').click();
  await expect(page.getByText('Copied. Paste it to a friend.')).toBeVisible();
  const [, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');

  await player.button('Undo').click();
  await player.menu('Redo');
  await expect(summary).toContainText('That is your best score!');
  await player.button('Retry').click();
  await expect(page.getByTitle('You had played this board before')).toHaveText('No best score');
  await player.shows(rewind(game, 0));
  await page.reload();
  await player.menu('Games');
  await expect(page.getByText(`Your best is ${game.tally.score}.`)).toBeVisible();

  const fresh = await browser.newPage();
  const friend = playerOf(fresh);
  await fresh.goto(link);
  await friend.button('Next move').click();
  await friend.shows(rewind(game, 1));
  await fresh.getByRole('slider', { name: 'Timeline' }).press('End');
  await friend.shows(game);
  await expect(fresh.getByText('Where a bot expects')).toBeVisible();
  const show = friend.button(/^Show move/).first();
  const shown = game.turns[parseInt((await show.getAttribute('aria-label')).slice(10)) - 1];
  await show.click();
  await expect(fresh.locator('[data-mark=hint]')).toBeVisible();
  await friend.button('Step through this move').click();
  await expect(fresh.getByRole('table', { name: 'Numbers' }).locator('td')).toHaveText(
    shown.before.board.gems.map(String),
  );
  await fresh.getByRole('link', { name: 'Back to the replay' }).click();
  await fresh.getByRole('slider', { name: 'Timeline' }).fill('12');
  await expect(fresh).toHaveURL(/move=12$/);
  await fresh.reload();
  await friend.button('Play on from here').click();
  await expect(friend.stat('Moves left')).toHaveText('18');
  await friend.shows(rewind(game, 12));
  await fresh.goto(link.slice(0, -30));
  await expect(fresh.getByRole('alert')).toContainText('cut short');
  await fresh.close();
});

test('a replay file is opened and saved again, and a bad one is refused', async ({
  page,
  player,
}) => {
  const text = readFileSync(FILE, 'utf8');
  await player.open();
  await player.menu('Games');
  const field = page.locator('input[type=file]');
  const buffer = Buffer.from(text.slice(0, -40));
  await field.setInputFiles({ name: 'cut.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('alert')).toContainText('cut.json: The replay is cut short');
  await field.setInputFiles('src/testing/stored/replay.v2.json');
  await expect(page.getByText(/^Arcade rules/)).toBeVisible();
  await page.goto('#/replay');
  await field.setInputFiles(FILE);
  await expect(page.getByRole('heading', { name: 'Replay', exact: true })).toBeVisible();
  const saving = page.waitForEvent('download');
  await player.button('Save as a file').click();
  const saved = readFileSync(await (await saving).path(), 'utf8');
  expect(parseReplay(saved).position).toEqual(parseReplay(text).position);
});

test('the 30-move daily game’s link is the same in every time zone', async ({
  browser,
  baseURL,
}) => {
  const boards = [];
  for (const timezoneId of ['Pacific/Auckland', 'America/Los_Angeles']) {
    const page = await browser.newPage({ baseURL, timezoneId });
    await page.clock.setFixedTime('2027-03-01T00:01:00Z');
    const player = playerOf(page);
    await player.open('mode=daily');
    await expect(player.stat('Moves left')).toHaveText('30');
    await expect(page.getByText('Daily, Mar 1')).toBeVisible();
    boards.push(await player.drawn());
    await page.close();
  }
  expect(boards[0]).toHaveLength(71);
  expect(boards[1]).toBe(boards[0]);
});
