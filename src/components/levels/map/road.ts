/**
 * A chapter of the map is 600 units wide, with x = 0 in its middle, and a phone shows 360 of them.
 * Landscapes leave room for this road.
 */
export const CHAPTER_HEIGHT = 1100;
export const VIEW_BOX = `-300 0 600 ${CHAPTER_HEIGHT}`;

export type Point = readonly [x: number, y: number];

/** The gate, the ten levels, the chest, and the way out. */
const POINTS: readonly Point[] = [
  [32, 196],
  [-25, 250],
  [-108, 325],
  [-42, 410],
  [68, 458],
  [108, 548],
  [28, 622],
  [-82, 678],
  [-98, 776],
  [0, 856],
  [92, 945],
  [-5, 1005],
  [-30, 1100],
];

/** Every other chapter winds the other way. */
export const roadOf = (chapter: number): Point[] =>
  POINTS.map(([x, y]) => [chapter % 2 ? -x : x, y]);

/** The Bézier curve from one point to the next, which leaves each in line with its neighbors. */
function curveAt(road: readonly Point[], i: number): Point[] {
  const at = (index: number): Point => road[Math.max(0, Math.min(road.length - 1, index))];
  const handle = (index: number, side: number): Point => [
    at(index)[0] + (side * (at(index + 1)[0] - at(index - 1)[0])) / 5,
    at(index)[1] + (side * (at(index + 1)[1] - at(index - 1)[1])) / 5,
  ];
  return [at(i), handle(i, 1), handle(i + 1, -1), at(i + 1)];
}

/** An SVG path along the road, as far as one of its points. */
export function pathOf(road: readonly Point[], last = road.length - 1): string {
  const curves = road.slice(0, last).map((_, i) => `C${curveAt(road, i).slice(1).join(' ')}`);
  return `M${road[0].join()}${curves.join('')}`;
}

/** Where the road is, a share of the way from one of its points to the next. */
export function pointBetween(road: readonly Point[], i: number, share: number): Point {
  const rest = 1 - share;
  const weights = [rest ** 3, 3 * rest ** 2 * share, 3 * rest * share ** 2, share ** 3];
  const sum = (axis: 0 | 1): number =>
    curveAt(road, i).reduce((total, point, k) => total + weights[k] * point[axis], 0);
  return [sum(0), sum(1)];
}
