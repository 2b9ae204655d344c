import { createStore } from 'zustand/vanilla';
import type { Game } from '../../core/game';

/** A replay that is too long to be kept in the address. */
export const longReplay = createStore<Game | null>(() => null);
