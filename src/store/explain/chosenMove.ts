import { createStore } from 'zustand/vanilla';
import type { Turn } from '../../core/game';
import { goTo } from '../../platform/navigation';

export interface ChosenMove {
  readonly turn: Turn;
  /** Where the move came from. */
  readonly back: { readonly label: string; readonly href: string };
}

/** A move from a replay or a level, on its way to the stepper. */
export const chosenMove = createStore<ChosenMove | null>(() => null);

/** Opens a move in the stepper, with a way back to this address. */
export function explainTurn(turn: Turn, label: string): void {
  chosenMove.setState({ turn, back: { label, href: location.hash } }, true);
  goTo('explain', { move: 'chosen' });
}
