import { cellAt, type Board, type Cell, type Shape } from '../engine';

/**
 * A board for searches: one integer per column, three bits per gem, the bottom row lowest. A field
 * holds gem + 1, so holes and shifted-in bits are 0. Functions change it in place.
 */
export interface Packed extends Shape {
  readonly columns: number[];
}

/** Empty columns on each side, so that looking at a neighbor needs no bounds check. */
export const PAD = 2;

/** The lowest bit of each of a column's ten fields. A mask has one such bit per cell. */
export const FIELDS = 0o1111111111;

/** A mask of the fields that are not 0. */
export const nonzero = (fields: number): number =>
  (fields | (fields >>> 1) | (fields >>> 2)) & FIELDS;

/** How many cells a mask holds. */
export function countOf(mask: number): number {
  const pairs = (mask + (mask >>> 3)) & 0o0707070707;
  return (Math.imul(pairs, 0o0101010101) >>> 24) & 0o77;
}

/** Where a mask's highest cell starts, in bits. */
export const highestOf = (mask: number): number => 31 - Math.clz32(mask);

export function pack({ cols, rows, colors, gems }: Board): Packed {
  const columns = [0, 0];
  for (let col = 0; col < cols; col++) {
    let column = 0;
    for (let row = 0; row < rows; row++) column = (column << 3) | (gems[row * cols + col] + 1);
    columns.push(column);
  }
  columns.push(0, 0);
  return { cols, rows, colors, columns };
}

export const cellOf = (board: Packed, x: number, shift: number): Cell =>
  cellAt(board, x - PAD, board.rows - 1 - shift / 3);
