import { legalSwaps, pick, randomStream } from '../core/engine';
import { resolveMove } from '../core/game';
import { systemClock } from './clock';
import { createGameStore, type GameStore, type GameStoreOptions } from './game';
import { notifyProblem } from './toasts';

type Essentials = Pick<GameStoreOptions, 'game' | 'mode'> & Partial<GameStoreOptions>;

/** A game store wired to the real clock and to the player's settings. */
export function createBrowserGame(options: Essentials): GameStore {
  return createGameStore({
    clock: systemClock,
    resolve: async (...move) => resolveMove(...move),
    advise: async ({ board, seed, moves }) =>
      pick(legalSwaps(board), randomStream(seed, 'bot', moves)),
    speed: () => 1,
    onError: notifyProblem,
    ...options,
  });
}
