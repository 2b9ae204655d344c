export type Point = readonly [number, number];

/** One gem's look, in a square from −50 to 50. */
export interface Cut {
  /** Clockwise. Each color has its own, so the game works without color. */
  readonly outline: readonly Point[];
  /** The flat top is the outline shrunk toward this point. */
  readonly center: Point;
  readonly tableSize: number;
  /** Shadow, body and highlight. */
  readonly tones: readonly [string, string, string];
}

export function ring(radii: readonly number[], corners: number, down = 0): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (i / corners) * 2 * Math.PI;
    const radius = radii[i % radii.length];
    return [radius * Math.sin(angle), down - radius * Math.cos(angle)];
  });
}

/** A whole outline from its right half, given as x and y in turn from the top down. */
function mirrored(...numbers: number[]): Point[] {
  const right = numbers.flatMap((x, i): Point[] => (i % 2 === 0 ? [[x, numbers[i + 1]]] : []));
  const left = right.filter(([x]) => x !== 0).map(([x, y]): Point => [-x, y]);
  return [...right, ...left.reverse()];
}

/** In the order of the gems' numbers. */
export const CUTS: readonly Cut[] = [
  {
    outline: mirrored(0, -23, 13, -36, 30, -36, 42, -22, 42, -4, 25, 20, 0, 41),
    center: [0, -1],
    tableSize: 0.54,
    tones: ['#74041f', '#f0224a', '#ffb3b8'],
  },
  {
    outline: ring([42], 6).map(([x, y]) => [-y * 1.04, x * 1.04]),
    center: [0, 0],
    tableSize: 0.56,
    tones: ['#963000', '#ff8114', '#ffdca3'],
  },
  {
    outline: ring([47, 26], 10, 4),
    center: [0, 4],
    tableSize: 0.5,
    tones: ['#b07400', '#ffd91f', '#fffcd1'],
  },
  {
    outline: mirrored(24, -36, 36, -24, 36, 24, 24, 36),
    center: [0, 0],
    tableSize: 0.58,
    tones: ['#02532f', '#12bd63', '#b6ffd0'],
  },
  {
    outline: mirrored(0, -45, 19, -22, 33, 3, 32, 23, 19, 38, 0, 43),
    center: [0, 9],
    tableSize: 0.54,
    tones: ['#0a2f9c', '#1f8bff', '#bfeaff'],
  },
  {
    outline: mirrored(38, -35, 43, -26, 5, 41),
    center: [0, -9],
    tableSize: 0.5,
    tones: ['#5c17a8', '#c767ff', '#f9dcff'],
  },
  {
    outline: ring([40], 12),
    center: [0, 0],
    tableSize: 0.55,
    tones: ['#6d7aa3', '#dde6f7', '#ffffff'],
  },
];
