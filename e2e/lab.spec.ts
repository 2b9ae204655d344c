import { readFileSync } from 'node:fs';
import { cli } from '../src/testing/cli';
import { expect, test } from './support/fixtures';

const done = (page) => expect(page.getByRole('status')).toHaveText('Done');

test('an experiment runs, and its CSV is what its command prints', async ({ page, player }) => {
  await page.goto('#/lab');
  await page.getByLabel('Dealer').fill('Fair, dice');
  await page.getByLabel('Bias').fill('2');
  await player.button('Run').click();
  await expect(page.getByRole('alert')).toContainText('bias must be a number from -1 to 1');
  await page.getByLabel('Bias').fill('0.5');
  await page.getByLabel('Games').fill('40');
  await player.button('Run').click();
  await done(page);

  const downloading = page.waitForEvent('download');
  await player.button('Download CSV').click();
  const command = await page.getByText(/^loaded-gems simulate/).innerText();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(
    '\ufeff' + cli(`${command.replace('loaded-gems ', '')} --csv`).stdout,
  );

  await page
    .getByRole('img', { name: /Score for each setting/ })
    .locator('[aria-label=dot] > *')
    .last()
    .click();
  await expect(page.getByText(/points in 30 moves/)).toBeVisible();
  await page.goBack();
  await done(page);
});

test('a question gets a conclusion in one click', async ({ page }) => {
  await page.goto('#/lab');
  await page.getByRole('link', { name: /fewer moves or fewer combos/ }).click();
  await done(page);
  await expect(
    page.getByText(/For the Random bot, fewer combos matter more.* by −\d+/),
  ).toBeVisible();
});

test('a chart fills in while the games come, and the run can be canceled', async ({
  page,
  player,
}) => {
  await page.goto('#/lab?dealer=fair,stingy&games=10000000');
  await expect(page.getByRole('img', { name: /Score for each setting/ })).toBeVisible();
  await player.button('Cancel').click();
  await expect(page.getByRole('status')).toHaveText('Canceled');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(player.button('Download CSV')).toBeEnabled();
});

test('a designer reads off a move limit, and plays that level', async ({ page, player }) => {
  await page.goto('#/lab?goal=10red&size=6&moves=5,15,30&games=60');
  await done(page);
  const [moves] = /\d+(?= moves)/.exec(await page.getByText(/Wins 60% with about/).innerText());
  await page.getByRole('link', { name: 'Play that level' }).click();
  await expect(player.stat('Moves left')).toHaveText(moves);
  await expect(player.grid.getByRole('gridcell')).toHaveCount(36);
});
