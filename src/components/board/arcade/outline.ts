import { cellBeside, colOf, GAP, rowOf, type Gem, type Size } from '../../../core/engine';
import type { Scene } from '../../../core/playback';
import type { Point } from '../../gems/cuts';
import { between } from '../../gems/gemArt';

/** A cell's sides, clockwise: where its neighbor lies, and the corner at which the side starts. */
const SIDES = [
  { beside: [0, -1], corner: [0, 0] },
  { beside: [1, 0], corner: [1, 0] },
  { beside: [0, 1], corner: [1, 1] },
  { beside: [-1, 0], corner: [0, 1] },
] as const;

/** The corners of each closed line between the board and what is not board. */
export function loopsOf(size: Size, gems: readonly Gem[]): Point[][] {
  const edges = new Map<string, { from: Point; side: number }>();
  gems.forEach((gem, cell) => {
    if (gem === GAP) return;
    SIDES.forEach(({ beside: [across, down], corner }, side) => {
      const neighbor = cellBeside(size, cell, across, down);
      const from: Point = [colOf(size, cell) + corner[0], rowOf(size, cell) + corner[1]];
      if (neighbor === null || gems[neighbor] === GAP) edges.set(`${from} ${side}`, { from, side });
    });
  });

  const loops: Point[][] = [];
  const walked = new Set<object>();
  for (let edge of edges.values()) {
    const corners: Point[] = [];
    while (!walked.has(edge)) {
      walked.add(edge);
      const { from, side } = edge;
      const [across, down] = SIDES[(side + 1) % 4].beside;
      const to: Point = [from[0] + across, from[1] + down];
      // A right turn comes first, which parts cells that touch only at a corner.
      [edge] = [1, 0, 3].flatMap((turn) => edges.get(`${to} ${(side + turn) % 4}`) ?? []);
      if (edge.side !== side) corners.push(to);
    }
    if (corners.length > 0) loops.push(corners);
  }
  return loops;
}

/** A loop around the board runs clockwise, and one around a gap inside it the other way. */
export const isInner = (loop: readonly Point[]): boolean =>
  loop.reduce(
    (area, [x, y], i) =>
      area + x * loop[(i + 1) % loop.length][1] - y * loop[(i + 1) % loop.length][0],
    0,
  ) < 0;

/** In cells. */
const RADIUS = 0.22;

/** The loops as an SVG path with round corners. */
export function pathOf(loops: readonly Point[][]): string {
  const near = (corner: Point, other: Point): string =>
    between(corner, other, RADIUS / Math.hypot(other[0] - corner[0], other[1] - corner[1]))
      .map((value) => +value.toFixed(2))
      .join();
  const round = (corner: Point, i: number, loop: readonly Point[]): string =>
    `${near(corner, loop.at(i - 1) as Point)}Q${corner} ${near(corner, loop[(i + 1) % loop.length])}`;
  return loops.map((loop) => `M${loop.map(round).join('L')}Z`).join('');
}

/** A clip path in the shape of a board, if it has gaps. */
export function outlineOf({
  shape,
  terrain,
}: Pick<Scene, 'shape' | 'terrain'>): string | undefined {
  if (!terrain?.fixed.includes(GAP)) return undefined;
  // One polygon holds every loop, by going back to the origin along a seam of no width.
  const points = loopsOf(shape, terrain.fixed)
    .flatMap((loop) => [...loop, loop[0], [0, 0]])
    .map(([x, y]) => `${(100 * x) / shape.cols}% ${(100 * y) / shape.rows}%`);
  return `polygon(${['0 0', ...points].join()})`;
}
