import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

/** Our own game under `stingy`, with its true log beside it. `bench/record.ts` makes both. */
export const RECORDING = 'e2e/recordings/stingy.webm';

/** A board whatever its colors' numbers. */
export function patternOf(board: string): string {
  const met = [...new Set(board.match(/\d/g))];
  return board.replace(/\d/g, (digit) => String(met.indexOf(digit)));
}

/** Each row's board and swap. */
export const rowsOf = (log: string): string[][] =>
  log
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split(',').slice(-2));

export const boardRead = (page: Page): Promise<string> =>
  page.getByRole('table', { name: 'Numbers' }).evaluate((table: HTMLTableElement) =>
    [...table.tBodies[0].rows]
      .map((row) =>
        [...row.cells]
          .map((cell) => cell.textContent)
          .slice(1)
          .join(''),
      )
      .join('/'),
  );

export async function savedLog(page: Page): Promise<string> {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save the log' }).click();
  return readFileSync(await (await saved).path(), 'utf8');
}

/** Accepts a recording's first board, and gives the log of the rest. */
export async function logRead(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Looks right' }).click();
  await page.getByRole('button', { name: 'Save the log' }).waitFor({ timeout: 0 });
  return savedLog(page);
}
