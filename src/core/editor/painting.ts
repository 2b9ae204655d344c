import { cellAt, colOf, GAP, HOLE, LIMITS, range, rowOf } from '../engine';
import type { Board, Cell, Gem, Mark, RulesetName, Shape } from '../engine';

/** The largest board. A painting is a window on it, so shrinking one loses nothing. */
export const CANVAS = { cols: LIMITS.cols.max, rows: LIMITS.rows.max };

export interface Painting {
  readonly shape: Shape;
  /** One gem for each cell of `CANVAS`. */
  readonly canvas: readonly Gem[];
  /** The arcade's layers over the same cells, once there have been any. */
  readonly marks?: readonly Mark[];
  readonly jelly?: readonly number[];
}

/** A brush paints one layer. */
export type Brush = { readonly gem: Gem } | { readonly mark: Mark } | { readonly jelly: number };

const onCanvas = (shape: Shape, cell: Cell): Cell =>
  cellAt(CANVAS, colOf(shape, cell), rowOf(shape, cell));

function layerOf<T>(shape: Shape, values: readonly T[], blank: T): T[] {
  const layer = Array<T>(CANVAS.cols * CANVAS.rows).fill(blank);
  values.forEach((value, cell) => (layer[onCanvas(shape, cell)] = value));
  return layer;
}

export function paintingOf({ gems, marks, jelly, ...shape }: Board): Painting {
  return {
    shape,
    canvas: layerOf(shape, gems, HOLE),
    marks: marks && layerOf(shape, marks, 'plain'),
    jelly: jelly && layerOf(shape, jelly, 0),
  };
}

/** What shows through the window. What its colors or its ruleset do not have shows as a hole. */
export function paintedBoard({ shape, canvas, marks, jelly }: Painting): Board {
  const { cols, rows, colors, ruleset } = shape;
  const places = range(cols * rows).map((cell) => onCanvas(shape, cell));
  const gems = places
    .map((place) => canvas[place])
    .map((gem) => (gem < colors && (gem >= 0 || ruleset) ? gem : HOLE));
  if (!ruleset) return { cols, rows, colors, gems };
  return {
    ...shape,
    gems,
    marks: places.map((place, cell) => (gems[cell] >= 0 && marks ? marks[place] : 'plain')),
    jelly: places.map((place, cell) => (gems[cell] !== GAP && jelly ? jelly[place] : 0)),
  };
}

/** A new gem is plain. A mark takes only on a gem, and jelly anywhere but in a gap. */
export function paint(painting: Painting, cells: readonly Cell[], brush: Brush): Painting {
  const { shape, canvas, marks, jelly } = painting;
  const { gems } = paintedBoard(painting);
  function over<T>(layer: readonly T[], value: T, takes: (gem: Gem) => boolean = () => true): T[] {
    const places = cells.filter((cell) => takes(gems[cell])).map((cell) => onCanvas(shape, cell));
    return layer.map((old, place) => (places.includes(place) ? value : old));
  }
  if ('gem' in brush)
    return { shape, jelly, canvas: over(canvas, brush.gem), marks: marks && over(marks, 'plain') };
  if ('mark' in brush) {
    const layer = marks ?? layerOf<Mark>(shape, [], 'plain');
    return { shape, canvas, jelly, marks: over(layer, brush.mark, (gem) => gem >= 0) };
  }
  const layer = jelly ?? layerOf(shape, [], 0);
  return { shape, canvas, marks, jelly: over(layer, brush.jelly, (gem) => gem !== GAP) };
}

/** The same painting under other rules, which hide what they do not know and erase nothing. */
export function underRuleset<T extends Painting>(painting: T, ruleset: RulesetName): T {
  const { cols, rows, colors } = painting.shape;
  return { ...painting, shape: { cols, rows, colors, ...(ruleset !== 'classic' && { ruleset }) } };
}
