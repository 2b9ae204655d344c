import { createStore, type StoreApi } from 'zustand/vanilla';
import { FAIR } from '../../core/dealers';
import type { BoardInput } from '../../core/playback';
import { createHelp, type Help } from './help';
import { createInput } from './input';
import { createMoves, restingState, type Moves } from './moves';
import type { GameState, GameStoreOptions } from './state';

export { tallyOnScreen, type GameState, type GameStoreOptions } from './state';

export type GameStore = StoreApi<GameState> & Required<BoardInput> & Help & Omit<Moves, 'think'>;

/** One game, with its playback. Stores share nothing, so a page can hold several. */
export function createGameStore(options: GameStoreOptions): GameStore {
  const { game, referee, dealing = FAIR } = options;
  const store = createStore<GameState>(() => ({
    ...restingState(game),
    referee,
    dealing,
  }));
  const moves = createMoves(store, options);
  return { ...store, ...moves, ...createInput(store, moves), ...createHelp(store, moves, options) };
}
