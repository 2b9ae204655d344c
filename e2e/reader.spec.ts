import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { makeBoardText, parseSetup } from '../src/core/formats';
import { newGame } from '../src/core/game';
import { expect, test } from './support/fixtures';
import { boardRead, logRead, patternOf, RECORDING, rowsOf, savedLog } from './support/reader';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const give = (page, file) => page.locator('input[type=file]').setInputFiles(file);
const png = (buffer) => ({ name: 'shot.png', mimeType: 'image/png', buffer });

test('a screenshot of our own game is read, corrected and stepped through', async ({
  page,
  player,
}) => {
  const truth = makeBoardText(newGame(parseSetup({}, 'shot')).start);
  await player.open('seed=shot');
  const shot = await page.screenshot();
  await page.getByRole('link', { name: 'Is it rigged?' }).click();
  await page.getByRole('link', { name: 'Check a real game' }).click();
  await give(page, png(shot));
  expect(await boardRead(page)).toBe(truth);
  await expect(player.button('Looks right')).toBeInViewport();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  // A corner that is dragged a little off snaps back, and the board is read afresh.
  const firstCell = page.locator('td').first();
  await firstCell.press('Enter');
  await player.button('Gap').click();
  await expect(firstCell).toHaveText('_');
  await player.button('Fix the grid').click();
  const corner = player.button(/top left/);
  const box = await corner.boundingBox();
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + 6, box.y + box.height / 2 + 7, { steps: 2 });
  await page.mouse.up();
  await player.button('Done').click();
  await expect.poll(() => boardRead(page)).toBe(truth);

  await player.button('Looks right').click();
  await page.getByRole('switch', { name: /Mark the swaps/ }).check();
  await expect(page.locator('[data-swap]').first()).toBeVisible();
  await page.getByRole('link', { name: 'Step through it' }).click();
  await expect.poll(player.drawn).toBe(truth);
});

test('a recording of our own stingy dealer is read, and caught', async ({ page, player }) => {
  await page.goto('#/read');
  await give(page, RECORDING);
  const [read, truth] = [
    await logRead(page),
    readFileSync(RECORDING.replace(/webm$/, 'csv'), 'utf8'),
  ].map((log) => rowsOf(log).flatMap(([board, swap]) => (swap ? patternOf(board) + swap : [])));
  expect(read.filter((row) => truth.includes(row)).length).toBeGreaterThanOrEqual(
    0.9 * truth.length,
  );
  expect(read.filter((row) => !truth.includes(row)).length).toBeLessThanOrEqual(2);
  await expect(page.getByText('The detector says')).toHaveText(/uneven/i);

  await page.getByText('Check the moves').click();
  await player.button('Next move').click();
  await page.getByRole('switch', { name: /Leave this move out/ }).check();
  expect(rowsOf(await savedLog(page)).filter(([, swap]) => swap)).toHaveLength(read.length - 2);

  await page.reload();
  expect(rowsOf(await savedLog(page)).filter(([, swap]) => swap)).toHaveLength(read.length - 2);
});

test('a file with no board says what to try', async ({ page, player }) => {
  await page.goto('#/read');
  await expect(page.getByText('nothing is uploaded')).toBeVisible();
  await give(page, png(await page.screenshot()));
  await expect(page.getByRole('alert')).toContainText('No board was found. Use a screenshot');
  await expect(player.button('Place the grid yourself')).toBeVisible();
  await give(page, png(Buffer.from('not a picture')));
  await expect(page.getByText('cannot decode that picture')).toBeVisible();
  await give(page, { name: 'a.mp4', mimeType: 'video/mp4', buffer: Buffer.from('not a video') });
  await expect(page.getByText('That is not a picture or a recording')).toBeVisible();
});
