import type { Gem } from '../engine';
import { PAD, type Packed } from './packed';
import { countMatched } from './runs';
import { countSwaps } from './swaps';

/** Where the next gem of a dropped column lands, in bits. */
export const topOf = (column: number): number => 3 * (((34 - Math.clz32(column)) / 3) | 0);

/** The column of each hole of a dropped board, in filling order. */
export function holeColumns({ cols, rows, columns }: Packed): number[] {
  const holes: number[] = [];
  for (let x = PAD; x < cols + PAD; x++) {
    for (let shift = topOf(columns[x]); shift < 3 * rows; shift += 3) holes.push(x);
  }
  return holes;
}

export function stack({ columns }: Packed, x: number, gem: Gem): void {
  columns[x] |= (gem + 1) << topOf(columns[x]);
}

export function unstack({ columns }: Packed, x: number): void {
  columns[x] &= (1 << (topOf(columns[x]) - 3)) - 1;
}

/** Whether a gem, stacked on column x, would stand in a run. */
export function makesRun({ columns }: Packed, x: number, gem: Gem): boolean {
  const shift = topOf(columns[x]);
  const field = gem + 1;
  const left = ((columns[x - 1] >>> shift) & 7) === field;
  const right = ((columns[x + 1] >>> shift) & 7) === field;
  return (
    (left && (right || ((columns[x - 2] >>> shift) & 7) === field)) ||
    (right && ((columns[x + 2] >>> shift) & 7) === field) ||
    (shift >= 6 && columns[x] >>> (shift - 6) === field * 0o11)
  );
}

/** How many more gems stand in runs with this gem stacked on column x. */
export function gainOf(board: Packed, x: number, gem: Gem): number {
  if (!makesRun(board, x, gem)) return 0;
  const before = countMatched(board);
  stack(board, x, gem);
  const after = countMatched(board);
  unstack(board, x);
  return after - before;
}

/** For each color, how many legal swaps the board has with that gem stacked on column x. */
export function swapsByColor(board: Packed, x: number): number[] {
  // A gem can only take part in swaps that start in these columns.
  const first = x - 3;
  const last = x + 2;
  const elsewhere = countSwaps(board, PAD, first - 1) + countSwaps(board, last + 1);
  const moves: number[] = [];
  for (let gem = 0; gem < board.colors; gem++) {
    stack(board, x, gem);
    moves.push(elsewhere + countSwaps(board, first, last));
    unstack(board, x);
  }
  return moves;
}
