import type { ArcadeBoard } from '../../arcade';
import { CRATE, GAP, PRISM, specialMarks, STONE, type Gem, type Mark } from '../../engine';
import { FIELDS, nonzero, type Packed } from '../packed';

/**
 * An arcade board is a packed board of colors, on which runs are found as ever, and a second one
 * with each cell's kind. A kind means one thing with a color and another without.
 */
export interface Layers extends Packed {
  readonly kinds: number[];
}

/** With a color, 1 to 6 are the special marks in their table's order. */
export const SPECIAL_MARKS = specialMarks();
export const PLAIN = 0;
export const LOCK = 7;

export const kindOf = (mark: Mark): number =>
  mark === 'plain' ? PLAIN : mark === 'lock' ? LOCK : SPECIAL_MARKS.indexOf(mark) + 1;

/** Without a color, the highest bit says that the cell is fixed. A hole is 0. */
export const COLORLESS: Readonly<Record<Gem, number>> = {
  [PRISM]: 1,
  [GAP]: 4,
  [CRATE]: 5,
  [STONE]: 6,
};

export function packLayers({ cols, rows, colors, gems, marks }: ArcadeBoard): Layers {
  const columns = [0, 0];
  const kinds = [0, 0];
  for (let col = 0; col < cols; col++) {
    let column = 0;
    let kind = 0;
    for (let cell = col; cell < gems.length; cell += cols) {
      const gem = gems[cell];
      column <<= 3;
      kind <<= 3;
      if (gem >= 0) column |= gem + 1;
      if (gem < -1) kind |= COLORLESS[gem];
      else if (marks[cell] !== 'plain') kind |= kindOf(marks[cell]);
    }
    columns.push(column);
    kinds.push(kind);
  }
  columns.push(0, 0);
  kinds.push(0, 0);
  return { cols, rows, colors, columns, kinds };
}

// Each of these gives a mask of one column's cells.

export const everyRow = (rows: number): number => FIELDS >>> (30 - 3 * rows);

export const fixed = (column: number, kind: number): number =>
  (kind >>> 2) & FIELDS & ((kind & (kind >>> 1)) | ~nonzero(column));

export const specials = (column: number, kind: number): number =>
  nonzero(kind) & ~fixed(column, kind);

export const prisms = (column: number, kind: number): number =>
  kind & ~(kind >>> 2) & FIELDS & ~nonzero(column);

export const loose = (column: number, kind: number): number =>
  nonzero(column | kind) & ~fixed(column, kind);

export const ofColor = (column: number, gem: Gem): number =>
  FIELDS & ~nonzero(column ^ ((gem + 1) * FIELDS));
