import { parseBoard } from '../core/formats';
import type { Board } from './types.js';

interface Layouts {
  readonly read: (text: string, colors?: number) => Board;
  /** Refuses a board from which no game can start. */
  readonly check?: (board: Board) => void;
}

/** @internal By ruleset. `arcade` adds its own, so that a classic bundle goes without them. */
export const layouts: Record<string, Layouts> = { classic: { read: parseBoard } };
