import { createStore } from 'zustand/vanilla';
import type { Game } from '../../core/game';

export interface PooledGame {
  readonly name: string;
  readonly game: Game;
}

/** The games before the detector. Until some are chosen, it takes the current game. */
export const detectorPool = createStore<{ pool: readonly PooledGame[] | null }>(() => ({
  pool: null,
}));
