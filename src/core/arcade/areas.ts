import { cellBeside, colOf, isBlocker, rowOf } from '../engine';
import type { Board, Cell, Gem } from '../engine';
import { everyCell } from './board';

/** Whether a cell so many columns and rows away is within reach. */
export type Reach = (across: number, down: number) => boolean;

export const REACH = {
  across: (_across, down) => down === 0,
  down: (across) => across === 0,
  blast: (across, down) => across <= 1 && down <= 1,
  'stripe-stripe': (across, down) => across === 0 || down === 0,
  'stripe-blast': (across, down) => across <= 1 || down <= 1,
  'blast-blast': (across, down) => across <= 2 && down <= 2,
} satisfies Record<string, Reach>;

/** The cells within reach of any of the centers. Nothing is in the way. */
export function areaOf(
  board: Board,
  centers: readonly Cell[],
  reaches: Reach,
): Cell[] {
  return everyCell(board).filter((cell) =>
    centers.some((center) =>
      reaches(
        Math.abs(colOf(board, cell) - colOf(board, center)),
        Math.abs(rowOf(board, cell) - rowOf(board, center)),
      ),
    ),
  );
}

export function cellsOfColor(board: Board, color: Gem): Cell[] {
  return everyCell(board).filter((cell) => board.gems[cell] === color);
}

/** The crates and stones that share an edge with any of the cells. */
export function blockersBeside(
  board: Board,
  cells: readonly Cell[],
): Cell[] {
  if (!board.gems.some(isBlocker)) return [];
  return cells
    .flatMap((cell) => [
      cellBeside(board, cell, 0, -1),
      cellBeside(board, cell, -1, 0),
      cellBeside(board, cell, 1, 0),
      cellBeside(board, cell, 0, 1),
    ])
    .filter((cell) => cell !== null)
    .filter((cell) => isBlocker(board.gems[cell]));
}
