import { createStore } from 'zustand/vanilla';
import type { Game } from '../../core/game';

export interface Exhibit {
  readonly name: string;
  readonly game: Game;
}

/** The games before the detector. Until some are chosen, it takes the current game. */
export const examined = createStore<{ pool: readonly Exhibit[] | null }>(() => ({ pool: null }));
