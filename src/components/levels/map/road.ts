import { range } from '../../../core/engine';

/**
 * A chapter of the map is 1,200 units wide, with x = 0 in its middle, and a phone shows 360 of them.
 * Landscapes leave room for the road, put water or a chasm under its bridge, and stay clear of its wall.
 */
export const CHAPTER_HEIGHT = 1260;
export const VIEW_BOX = `-600 0 1200 ${CHAPTER_HEIGHT}`;

export type Point = readonly [x: number, y: number];

const POINTS: readonly Point[] = [
  [28, 222],
  [-42, 288],
  [-112, 362],
  [-22, 424],
  [88, 458],
  [98, 640],
  [-4, 676],
  [-108, 722],
  [-30, 794],
  [0, 956],
  [92, 1044],
  [-14, 1122],
  [-34, 1260],
];

/** Distances along the road, counted in its points from the gate. */
export const ROAD = { bridge: [4.24, 4.8], wall: 9, lastLevel: 10, chest: 11, end: 12 } as const;

/** Every other chapter winds the other way. */
export const roadOf = (chapter: number): Point[] =>
  POINTS.map(([x, y]) => [chapter % 2 ? -x : x, y]);

/** The Bézier curve from one point to the next, which leaves each in line with its neighbors. */
function curveAt(points: readonly Point[], i: number): Point[] {
  const at = (index: number): Point => points[Math.max(0, Math.min(points.length - 1, index))];
  const handle = (index: number, side: number): Point => [
    at(index)[0] + (side * (at(index + 1)[0] - at(index - 1)[0])) / 5.5,
    at(index)[1] + (side * (at(index + 1)[1] - at(index - 1)[1])) / 5.5,
  ];
  return [at(i), handle(i, 1), handle(i + 1, -1), at(i + 1)];
}

/** A smooth SVG path. */
export function pathThrough(points: readonly Point[]): string {
  const curves = points.slice(1).map((_, i) => `C${curveAt(points, i).slice(1).join(' ')}`);
  return `M${points[0].join()}${curves.join('')}`;
}

export function pointAt(road: readonly Point[], distance: number): Point {
  const share = distance % 1;
  const rest = 1 - share;
  const weights = [rest ** 3, 3 * rest ** 2 * share, 3 * rest * share ** 2, share ** 3];
  const curve = curveAt(road, Math.floor(distance));
  const sum = (axis: 0 | 1): number =>
    curve.reduce((total, point, k) => total + weights[k] * point[axis], 0);
  return [sum(0), sum(1)];
}

/** The ends of so many steps along the road, with the point that they start from. */
export const stepsAlong = (
  road: readonly Point[],
  from: number,
  to: number,
  steps = Math.ceil(8 * (to - from)),
): Point[] => range(steps + 1).map((i) => pointAt(road, from + ((to - from) * i) / steps));
