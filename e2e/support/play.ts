import type { Page } from '@playwright/test';
import { legalSwaps } from '../../src/core/engine';
import { swapName } from '../../src/core/formats';
import { DEFAULT_SETTINGS, settingsFormat } from '../../src/store/settings/format';
import { boardOn } from './boardOn';
import { store } from './fixtures';

/** Makes a legal swap on whatever board is on screen, and waits until it is at rest. */
export async function playAnySwap(player) {
  await player.atRest();
  const board = await boardOn(player.grid.page());
  await player.swap(swapName(board, legalSwaps(board)[0]));
  await player.atRest();
}

/** Sets the animation to its top speed, for tests that play many moves. */
export const hurried = (page: Page) =>
  store(page, settingsFormat, { ...DEFAULT_SETTINGS, speed: 10 });
