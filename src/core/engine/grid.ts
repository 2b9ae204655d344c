import { cellAt, colOf, range, rowOf } from './board';
import type { Cell, Size, Swap } from './board';

export type Line = readonly Cell[];

export interface Grid {
  readonly rows: readonly Line[];
  readonly columns: readonly Line[];
  /** Every row, then every column. */
  readonly lines: readonly Line[];
  /** Every two cells that share an edge, the upper or left one first. */
  readonly pairs: readonly Swap[];
}

const grids: (Grid | undefined)[] = [];

/** The rows and columns of a board, as lists of cells.
 *  They are worked out once for each size. */
export function gridOf(size: Size): Grid {
  const key = size.cols * 16 + size.rows;
  return (grids[key] ??= makeGrid(size));
}

function makeGrid(size: Size): Grid {
  const rows = range(size.rows).map((row) =>
    range(size.cols).map((col) => cellAt(size, col, row)),
  );
  const columns = range(size.cols).map((col) =>
    rows.map((row) => row[col]),
  );
  const pairs: Swap[] = [];
  for (const cell of rows.flat()) {
    if (colOf(size, cell) < size.cols - 1) pairs.push([cell, cell + 1]);
    if (rowOf(size, cell) < size.rows - 1)
      pairs.push([cell, cell + size.cols]);
  }
  return { rows, columns, lines: [...rows, ...columns], pairs };
}
