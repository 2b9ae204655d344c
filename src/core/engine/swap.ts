import { colOf, HOLE, rowOf, withGems } from './board';
import type { Board, Size, Swap } from './board';
import { gridOf } from './grid';
import { standsInRun } from './scan';

/** Two numbers trade places. */
export function swap(board: Board, [a, b]: Swap): Board {
  const gems = board.gems.slice(); // a copy
  gems[a] = board.gems[b];
  gems[b] = board.gems[a];
  return withGems(board, gems);
}

/** Neighbors share an edge. Rows do not wrap. */
export function areNeighbors(size: Size, [a, b]: Swap): boolean {
  const across = Math.abs(colOf(size, a) - colOf(size, b));
  const down = Math.abs(rowOf(size, a) - rowOf(size, b));
  return across + down === 1;
}

/** Tries a swap of two neighbors on a copy, and looks for a run. */
export function isLegal(board: Board, pair: Swap): boolean {
  const [a, b] = pair;
  const { gems } = board;
  if (gems[a] === HOLE || gems[b] === HOLE) return false;
  if (gems[a] === gems[b]) return false;
  const swapped = swap(board, pair);
  return standsInRun(swapped, a) || standsInRun(swapped, b);
}

export function legalSwaps(board: Board): Swap[] {
  return gridOf(board).pairs.filter((pair) => isLegal(board, pair));
}

/** A board is dead when no swap makes a run. */
export function isDead(board: Board): boolean {
  const { pairs } = gridOf(board);
  return !pairs.some((pair) => isLegal(board, pair));
}
