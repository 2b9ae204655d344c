import type { Page } from '@playwright/test';
import { COLOR_NAMES, legalSwaps } from '../../src/core/engine';
import { parseBoard, swapName } from '../../src/core/formats';
import { settingsFormat } from '../../src/store/formats/settings';
import { store } from './fixtures';

/** Makes a legal swap on whatever board is on screen, and waits until it is at rest. */
export async function playAnySwap(player, choose = (swaps) => swaps[0]) {
  await player.atRest();
  const names = await player.grid
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(' ')));
  const rows = names.map(
    ([cell, color]) => `${cell[0] === 'a' ? '/' : ''}${COLOR_NAMES.indexOf(color)}`,
  );
  const board = parseBoard(rows.join(''));
  await player.swap(swapName(board, choose(legalSwaps(board))));
  await player.atRest();
}

/** Sets the animation to its top speed, for tests that play many moves. */
export const hurried = (page: Page) =>
  store(page, settingsFormat, { ...settingsFormat.read({}), speed: 10 });
