import type { Board, Cell, Gem, Mark } from '../engine';

/** All that is in one cell. */
export interface Contents {
  readonly gem: Gem;
  readonly mark: Mark;
  readonly jelly: number;
}

/** How cells are written where they take more than one character. */
export interface Notation {
  /** Splits text into rows of cells. What is no cell still comes out, for `read` to refuse. */
  readonly split: (text: string) => string[][];
  /** Whether a cell's text means what it would not on a classic board. */
  readonly isOwn: (text: string) => boolean;
  /** The cell, or the end of a sentence on why this is none. */
  readonly read: (text: string) => Contents | string;
  readonly write: (board: Board, cell: Cell) => string;
}
