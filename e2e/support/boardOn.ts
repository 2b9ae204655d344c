import type { Page } from '@playwright/test';
import { COLOR_NAMES } from '../../src/core/engine';

/** The board as its cells name it, or null where the page has none. */
export async function boardOn(page: Page) {
  const rows = await page.evaluate(() =>
    [...(document.querySelector('[role=grid]')?.querySelectorAll('[role=row]') ?? [])].map((row) =>
      [...row.children].map((cell) => cell.ariaLabel?.split(' ')[1]),
    ),
  );
  const gems = rows.flat().map((color) => COLOR_NAMES.findIndex((name) => name === color));
  return rows.length > 0 ? { cols: rows[0].length, rows: rows.length, colors: 7, gems } : null;
}
