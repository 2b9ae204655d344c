import { cellAt, colOf, HOLE, LIMITS, range, rowOf, withGems } from '../engine';
import type { Board, Cell, Gem, Shape } from '../engine';

/** The largest board. A painting is a window on it, so shrinking one loses nothing. */
export const CANVAS = { cols: LIMITS.cols.max, rows: LIMITS.rows.max };

export interface Painting {
  readonly shape: Shape;
  /** One gem for each cell of `CANVAS`. */
  readonly canvas: readonly Gem[];
}

const onCanvas = (shape: Shape, cell: Cell): Cell =>
  cellAt(CANVAS, colOf(shape, cell), rowOf(shape, cell));

export function paintingOf({ gems, cols, rows, colors }: Board): Painting {
  const shape = { cols, rows, colors };
  const canvas = Array<Gem>(CANVAS.cols * CANVAS.rows).fill(HOLE);
  gems.forEach((gem, cell) => (canvas[onCanvas(shape, cell)] = gem));
  return { shape, canvas };
}

/** What shows through the window. A color that the board no longer has shows as a hole. */
export function paintedBoard({ shape, canvas }: Painting): Board {
  const gems = range(shape.cols * shape.rows).map((cell) => canvas[onCanvas(shape, cell)]);
  return withGems(
    shape,
    gems.map((gem) => (gem < shape.colors ? gem : HOLE)),
  );
}

export function paint({ shape, canvas }: Painting, cells: readonly Cell[], gem: Gem): Painting {
  const places = cells.map((cell) => onCanvas(shape, cell));
  return { shape, canvas: canvas.map((old, place) => (places.includes(place) ? gem : old)) };
}
