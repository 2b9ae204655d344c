import { readFileSync } from 'node:fs';
import { parseAddress } from '../src/core/formats';
import { notesOnAddress } from '../src/core/words/addressNotes';
import { expect, test } from './support/fixtures';

test('every stop of the lesson opens without a complaint', async ({ page, player }) => {
  const stops = readFileSync('docs/explain.md', 'utf8').match(/(?<=:4173\/)#[^)]+/g);
  expect(stops.length).toBeGreaterThan(10);
  for (const stop of stops) {
    await test.step(stop, async () => {
      expect(await notesOnAddress(parseAddress(stop))).toEqual([]);
      await page.goto('about:blank');
      await page.goto(stop);
      const opened = stop.includes('page=code')
        ? page.locator('main code').first()
        : stop.includes('/lab')
          ? page.getByRole('img', { name: /for each setting/ })
          : player.grid;
      await expect(opened).toBeVisible();
      await expect(
        page.getByRole('alert').or(page.getByText(/did not open|In this link/)),
      ).toHaveCount(0);
    });
  }
});
