import { cellBeside, colOf, isBlocker, rowOf } from '../engine';
import type { Area, Board, Cell, Gem } from '../engine';
import { everyCell } from './board';

/** The cells in the area around any center. Nothing is in the way. */
export function areaOf(
  board: Board,
  centers: readonly Cell[],
  isHit: Area,
): Cell[] {
  return everyCell(board).filter((cell) =>
    centers.some((center) =>
      isHit(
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
