import { createStore } from 'zustand/vanilla';
import type { Game } from '../../core/game';
import { goTo } from '../../platform/navigation';

/** A replay on its way to the detector. Only the address that it went to shows it. */
export const chosenGame = createStore<Game | null>(() => null);

export function examineGame(game: Game): void {
  chosenGame.setState(game, true);
  goTo('rigged', { tab: 'detector', game: 'chosen' });
}
