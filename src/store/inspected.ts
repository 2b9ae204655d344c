import { createStore } from 'zustand/vanilla';
import type { Turn } from '../core/game';

export interface Inspected {
  readonly turn: Turn;
  /** Where the move came from. */
  readonly back: { readonly label: string; readonly href: string };
}

/** A move from a replay or a level, on its way to the stepper. */
export const inspected = createStore<Inspected | null>(() => null);
