import type { Swap } from '../engine';
import { cellOf, countOf, highestOf, nonzero, PAD, type Packed } from './packed';

/** A column, the place of a field in it, and whether its partner is above or to the right. */
export type PackedSwap = number;

const encode = (x: number, shift: number, upward: number): PackedSwap =>
  (x << 6) | (shift << 1) | upward;

/**
 * A mask of the fields in which `gem` makes no run of three along a line. The other arguments are
 * the two gems on either side of it, lined up with it field by field.
 */
function noRun(gem: number, far: number, near: number, next: number, beyond: number): number {
  const before = gem ^ near;
  const after = gem ^ next;
  return nonzero(before | (gem ^ far)) & nonzero(before | after) & nonzero(after | (gem ^ beyond));
}

/** The cells of column x that can swap with the one to their right. */
export function legalRightward(columns: readonly number[], x: number): number {
  const left = columns[x];
  const right = columns[x + 1];
  const inVain =
    noRun(left, right << 6, right << 3, right >>> 3, right >>> 6) &
    noRun(right, left << 6, left << 3, left >>> 3, left >>> 6) &
    nonzero((left ^ columns[x + 2]) | (left ^ columns[x + 3])) &
    nonzero((right ^ columns[x - 1]) | (right ^ columns[x - 2]));
  return nonzero(left) & nonzero(right) & nonzero(left ^ right) & ~inVain;
}

/** The cells of column x that can swap with the one above them. */
export function legalUpward(columns: readonly number[], x: number): number {
  const lower = columns[x];
  const upper = lower >>> 3;
  const far = columns[x - 2];
  const near = columns[x - 1];
  const next = columns[x + 1];
  const beyond = columns[x + 2];
  const inVain =
    noRun(upper, far, near, next, beyond) &
    noRun(lower, far >>> 3, near >>> 3, next >>> 3, beyond >>> 3) &
    nonzero((lower ^ (lower >>> 6)) | (lower ^ (lower >>> 9))) &
    nonzero((upper ^ (lower << 3)) | (upper ^ (lower << 6)));
  return nonzero(lower) & nonzero(upper) & nonzero(lower ^ upper) & ~inVain;
}

/** The legal swaps that start in the columns from `first` to `last`: all of them by default. */
export function countSwaps({ cols, columns }: Packed, first = PAD, last = cols + PAD - 1): number {
  const end = cols + PAD - 1;
  let count = 0;
  for (let x = Math.max(first, PAD); x <= Math.min(last, end); x++) {
    count += countOf(legalUpward(columns, x));
    if (x < end) count += countOf(legalRightward(columns, x));
  }
  return count;
}

export function listSwaps({ cols, columns }: Packed): PackedSwap[] {
  const swaps: PackedSwap[] = [];
  for (let x = PAD; x < cols + PAD; x++) {
    collect(swaps, legalUpward(columns, x), x, 1);
    if (x < cols + PAD - 1) collect(swaps, legalRightward(columns, x), x, 0);
  }
  return swaps;
}

export function collect(swaps: PackedSwap[], mask: number, x: number, upward: number): void {
  for (let left = mask; left !== 0; left ^= 1 << highestOf(left)) {
    swaps.push(encode(x, highestOf(left), upward));
  }
}

export function applySwap(columns: number[], swap: PackedSwap): void {
  const x = swap >>> 6;
  const shift = (swap >>> 1) & 31;
  const otherX = swap & 1 ? x : x + 1;
  const otherShift = swap & 1 ? shift + 3 : shift;
  const difference = ((columns[x] >>> shift) ^ (columns[otherX] >>> otherShift)) & 7;
  columns[x] ^= difference << shift;
  columns[otherX] ^= difference << otherShift;
}

export function unpackSwap(board: Packed, swap: PackedSwap): Swap {
  const cell = cellOf(board, swap >>> 6, (swap >>> 1) & 31);
  return swap & 1 ? [cell - board.cols, cell] : [cell, cell + 1];
}
