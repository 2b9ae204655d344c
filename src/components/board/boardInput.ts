import type { Cell } from '../../core/engine';

/** What a player can do to a board. */
export interface BoardInput {
  readonly press: (cell: Cell) => void;
  readonly swipe: (toward: Cell) => void;
  readonly release: () => void;
  readonly tap: (cell: Cell) => void;
  readonly putDown: () => void;
}
