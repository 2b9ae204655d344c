import { range } from '../engine';
import type { Frame } from './frames';
import { fallSeconds, SECONDS } from './timing';

export interface Note {
  /** Seconds from now. */
  readonly at: number;
  readonly hertz: number;
  readonly seconds: number;
  readonly volume: number;
}

/** A major pentatonic scale has no two notes that clash, however a cascade overlaps them. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
const HIGHEST_DEGREE = 13;

function note(at: number, degree: number, seconds: number, volume: number): Note {
  const octave = Math.floor(degree / SCALE.length);
  return {
    at,
    hertz: MIDDLE_C * 2 ** (octave + SCALE[degree - octave * SCALE.length] / 12),
    seconds,
    volume,
  };
}

/** What a frame sounds like. */
export function notesOf(frame: Frame): Note[] {
  const { diff, pieces, speed } = frame;
  switch (diff?.kind) {
    case 'swap':
      return [note(0, 2, 0.08, 0.07), note(0.06 / speed, 3, 0.1, 0.07)];
    case 'refuse':
      return [note(0, -1, 0.12, 0.14), note(0.13 / speed, -3, 0.2, 0.14)];
    case 'reshuffle':
      return range(6).map((n) => note((SECONDS.announce + 0.08 * n) / speed, 8 - n, 0.25, 0.06));
    case 'link': {
      const degree = Math.min(HIGHEST_DEGREE, 4 + diff.link);
      const falls = new Set(
        pieces.flatMap(({ motion }) => (motion?.kind === 'fall' ? motion.rows : [])),
      );
      const landings = [...falls].map((rows) =>
        note((SECONDS.burst + fallSeconds(rows)) / speed, -2, 0.07, 0.08),
      );
      return [note(0, degree, 0.45, 0.15), note(0.05, degree + 3, 0.35, 0.06), ...landings];
    }
    default:
      return [];
  }
}
