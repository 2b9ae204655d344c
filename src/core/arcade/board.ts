import { isPiece, PRISM, range } from '../engine';
import type { Board, Cell, Mark, Special } from '../engine';

/** Two more lists lie beside the gems, with one entry per cell. */
export interface ArcadeBoard extends Board {
  readonly ruleset: 'arcade';
  /** A mark moves with its gem. */
  readonly marks: readonly Mark[];
  /** Layers of jelly stay in their cell. */
  readonly jelly: readonly number[];
}

/** A classic board is an arcade board with no marks and no jelly. */
export function asArcade(board: Board): ArcadeBoard {
  const { cols, rows, colors, gems } = board;
  const marks = board.marks ?? gems.map((): Mark => 'plain');
  const jelly = board.jelly ?? gems.map(() => 0);
  return { cols, rows, colors, ruleset: 'arcade', gems, marks, jelly };
}

export const everyCell = (board: Board): Cell[] => range(board.gems.length);

/** A loose piece can be swapped, and falls. */
export const isLoose = (board: ArcadeBoard, cell: Cell): boolean =>
  isPiece(board.gems[cell]) && board.marks[cell] !== 'lock';

export const isPlainGem = (board: ArcadeBoard, cell: Cell): boolean =>
  board.gems[cell] >= 0 && board.marks[cell] === 'plain';

export function specialAt(board: ArcadeBoard, cell: Cell): Special | null {
  if (board.gems[cell] === PRISM) return 'prism';
  const mark = board.marks[cell];
  return mark === 'plain' || mark === 'lock' ? null : mark;
}
