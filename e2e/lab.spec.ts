import { readFileSync } from 'node:fs';
import { cli } from '../src/testing/cli';
import { expect, PHONE, test } from './support/fixtures';
import { batchWorkers } from './support/workers';

const done = (page) => expect(page.getByRole('status')).toHaveText('Done');

const chip = (page, list, name) =>
  page.getByRole('group', { name: list }).getByRole('checkbox', { name, exact: true });

test('an experiment runs, and its CSV is what its command prints', async ({ page, player }) => {
  await page.goto('#/lab');
  await chip(page, 'Dealers', 'Dice').check();
  await page.getByLabel('Bias: another').fill('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('bias must be a number from -1 to 1');
  await chip(page, 'Bias', '+2').uncheck();
  await page.getByLabel('Games per setting').selectOption('50');
  await expect(page.getByText('3 settings, 150 games in all')).toBeVisible();
  await player.button('Run').click();
  await done(page);

  const downloading = page.waitForEvent('download');
  await player.button('Download CSV').click();
  const command = await page.getByText(/^loaded-gems simulate/).innerText();
  expect(readFileSync(await (await downloading).path(), 'utf8')).toBe(
    '\ufeff' + cli(`${command.replace('loaded-gems ', '')} --csv`).stdout,
  );
});

test('a run survives a look at one of its games, and starts again after Cancel', async ({
  page,
  player,
}) => {
  await page.goto('#/lab?dealer=fair,stingy&games=10000000');
  const count = page.getByText(/ of 20,000,000 games/);
  const played = async () => parseInt((await count.innerText()).replaceAll(',', ''));
  await page.getByLabel('Measure').selectOption('Combo rate');
  await expect.poll(played).toBeGreaterThan(300);

  // The chart is drawn anew between the press and the release.
  const { x, y } = await page
    .locator('[aria-label*="for each setting"]')
    .evaluate((chart) => chart.querySelector('[aria-label=dot] > *').getBoundingClientRect());
  await page.mouse.move(x + 4, y + 4);
  await page.mouse.down();
  const before = await played();
  await expect.poll(played).toBeGreaterThan(before);
  await page.mouse.up();
  await expect(page.getByText(/points in 30 moves/)).toBeVisible();
  await expect.poll(() => batchWorkers(page)).toBe(0);

  await page.getByRole('link', { name: 'Back to the lab' }).click();
  const resumed = await played();
  expect(resumed).toBeGreaterThan(before);
  await expect(page.getByLabel('Measure')).toHaveValue('comboRate');
  await expect.poll(played).toBeGreaterThan(resumed);

  await player.button('Cancel').click();
  await expect(page.getByRole('status')).toHaveText('Canceled');
  await expect.poll(() => batchWorkers(page)).toBe(0);
  await expect(page.getByText('gives the same numbers')).toHaveCount(0);
  await expect(player.button('Download CSV')).toBeEnabled();
  for (let twice = 0; twice < 2; twice++) {
    await player.button('Run').click();
    await expect(page.getByRole('status')).toHaveText('Playing');
    await player.button('Cancel').click();
  }

  // Another experiment does not take its place.
  await page.goto('#/lab?games=2');
  await done(page);
  await page.getByRole('link', { name: 'All questions' }).click();
  await page
    .getByRole('link', { name: /Fair, and 1 more Canceled/ })
    .last()
    .click();
  await expect(page.getByRole('status')).toHaveText('Canceled');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('a question opens at its top, and long names leave a chart its width', async ({ page }) => {
    await page.goto('#/lab');
    await page.getByRole('link', { name: /fewer moves or fewer combos/ }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toBeInViewport({ ratio: 1 });
    await expect(
      page.getByText(/For the Random bot, fewer combos matter more: it scores \d+/),
    ).toBeVisible();

    await page.goto('#/lab?goal=20red-20blue-20green-20yellow-20orange-20purple,5red&games=5');
    await done(page);
    const chart = page.getByRole('img', { name: /Win rate for each setting/ });
    // The chart is drawn after the status, and again when it knows its width.
    const [never, always] = [0, 1].map((n) => chart.locator('[aria-label=dot] > *').nth(n));
    await expect(async () => {
      expect((await always.boundingBox()).x - (await never.boundingBox()).x).toBeGreaterThan(200);
      const { x, width } = await chart.locator('[aria-label=text]').boundingBox();
      expect(x + width).toBeLessThan(350);
    }).toPass();
  });
});

test('a designer reads off a move limit, and plays that level', async ({ page, player }) => {
  await page.goto('#/lab?goal=10red&size=6&moves=5,15,30&games=60');
  await done(page);
  const [moves] = /\d+(?= moves)/.exec(await page.getByText(/To win 60%, it needs/).innerText());
  await page.getByRole('link', { name: 'Play it' }).click();
  await expect(player.stat('Moves left')).toHaveText(moves);
  await expect(player.grid.getByRole('gridcell')).toHaveCount(36);
});
