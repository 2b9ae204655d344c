import { range } from '../engine';
import { difference, type Box, type Picture } from './picture';

// How far apart a picture's cells are, and where they start, along one axis.

export type Axis = 'across' | 'down';

export interface Pitch {
  /** From one cell to the next, in pixels. */
  readonly pixels: number;
  readonly strength: number;
}

/** A box's pixels as lines along an axis. */
interface Lines {
  readonly count: number;
  readonly length: number;
  /** Where the lines begin on their axis. */
  readonly start: number;
  readonly pixelAt: (line: number, place: number) => number;
}

function linesOf({ width, height }: Picture, box: Box, axis: Axis): Lines {
  const [left, top] = [box.left, box.top].map((edge) => Math.max(0, Math.round(edge)));
  const cols = Math.min(width, Math.round(box.left + box.width)) - left;
  const rows = Math.min(height, Math.round(box.top + box.height)) - top;
  return axis === 'across'
    ? { count: rows, length: cols, start: left, pixelAt: (y, x) => (top + y) * width + left + x }
    : { count: cols, length: rows, start: top, pixelAt: (x, y) => (top + y) * width + left + x };
}

/** A pitch is judged by this many of its multiples, which a board of five cells has. */
const MULTIPLES = 4;

/** The pitches between two bounds at which edges repeat, the strongest first. */
export function pitchesIn(
  picture: Picture,
  box: Box,
  axis: Axis,
  [least, most]: readonly [number, number],
): Pitch[] {
  const repeats = autocorrelation(picture, linesOf(picture, box, axis), MULTIPLES * most + 2);
  const repeatAt = (lag: number): number => {
    const whole = Math.floor(lag);
    return repeats[whole] + (lag - whole) * (repeats[whole + 1] - repeats[whole]);
  };
  const tried = range(Math.floor(10 * (most - least))).map((tenths) => {
    const pixels = least + tenths / 10;
    const strength = range(MULTIPLES).reduce((sum, n) => sum + repeatAt((n + 1) * pixels), 0);
    return { pixels, strength };
  });
  const peaks: Pitch[] = [];
  for (const pitch of tried.sort((a, b) => b.strength - a.strength)) {
    const isNew = peaks.every(({ pixels }) => Math.abs(pitch.pixels / pixels - 1) > 0.06);
    if (isNew && pitch.strength > 0) peaks.push(pitch);
  }
  return peaks;
}

/** For each lag, how well the lines' edges agree with those that far along. */
function autocorrelation(picture: Picture, lines: Lines, lags: number): Float64Array {
  const repeats = new Float64Array(Math.ceil(lags));
  // Neighboring lines are much alike, so a third of them will do.
  for (let line = 1; line < lines.count - 1; line += 3) {
    const edges = edgesOn(picture, lines, line);
    for (let lag = 0; lag < repeats.length; lag++) {
      let sum = 0;
      for (let at = lag; at < edges.length; at++) sum += edges[at] * edges[at - lag];
      repeats[lag] += sum;
    }
  }
  return repeats;
}

/** The pixels to each side that make up an edge's surroundings. */
const AROUND = 8;

/** How much each place is an edge. The root lets faint edges count beside strong ones. */
function edgesOn({ colors }: Picture, { length, pixelAt }: Lines, line: number): Float32Array {
  const edges = new Float32Array(Math.max(0, length - 2));
  for (let at = 0; at < edges.length; at++) {
    let change = 0;
    for (let each = line - 1; each <= line + 1; each++)
      change += difference(colors, pixelAt(each, at), colors, pixelAt(each, at + 2));
    edges[at] = Math.sqrt(change);
  }
  return edges.map((edge, at) => {
    const [from, to] = [Math.max(0, at - AROUND), Math.min(edges.length, at + AROUND + 1)];
    let sum = 0;
    for (let each = from; each < to; each++) sum += edges[each];
    return edge - sum / (to - from);
  });
}

/**
 * Where some cell's center lies on an axis. The board repeats from cell to cell and the pieces do
 * not, so the picture differs most from itself, one pitch on, at the centers.
 */
export function centerIn(picture: Picture, box: Box, axis: Axis, pitch: number): number {
  const { count, length, start, pixelAt } = linesOf(picture, box, axis);
  const { colors } = picture;
  const lag = Math.round(pitch);
  let [sine, cosine] = [0, 0];
  // Whole pitches only, or the ends would pull.
  for (let at = 0; at < Math.floor((length - lag) / pitch) * pitch; at++) {
    let change = 0;
    for (let line = 0; line < count; line += 2)
      change += difference(colors, pixelAt(line, at), colors, pixelAt(line, at + lag));
    const angle = (2 * Math.PI * (start + at + 0.5 + (lag - pitch) / 2)) / pitch;
    sine += change * Math.sin(angle);
    cosine += change * Math.cos(angle);
  }
  return (Math.atan2(sine, cosine) / (2 * Math.PI)) * pitch;
}
