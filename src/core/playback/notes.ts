import { range } from '../engine';
import { bigMatchesOf, type BigMatch } from './bigMatches';
import type { Frame } from './frames';
import { fallSeconds, SECONDS } from './timing';

export interface Note {
  /** Seconds from now. */
  readonly at: number;
  readonly hertz: number;
  readonly seconds: number;
  readonly volume: number;
  /** The pitch that it slides to. */
  readonly toHertz?: number;
  /** A hiss around its pitch, in place of a tone. */
  readonly noise?: boolean;
}

/** A major pentatonic scale has no two notes that clash, however a cascade overlaps them. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
const HIGHEST_DEGREE = 13;

export function note(at: number, degree: number, seconds: number, volume: number): Note {
  const octave = Math.floor(degree / SCALE.length);
  return {
    at,
    hertz: MIDDLE_C * 2 ** (octave + SCALE[degree - octave * SCALE.length] / 12),
    seconds,
    volume,
  };
}

/** What rings above a clear's own note: degrees over it, and the seconds between them. */
const FLOURISHES: Record<BigMatch['kind'] | 'three', readonly [degrees: number[], apart: number]> =
  {
    three: [[3], 0.05],
    four: [[2, 3, 5], 0.055],
    five: [[1, 2, 3, 5, 7], 0.05],
    ell: [[-5, 3, 5], 0.01],
    tee: [[-5, 2, 5], 0.01],
    cross: [[-5, 2, 3, 5], 0.01],
  };

/** From this link on, a bass note swells under the cascade. */
const BASS_LINK = 4;

/** Landings that come closer than this, in seconds, would be a buzz. */
const BETWEEN_LANDINGS = 0.08;

function clearNotes(frame: Frame, link: number): Note[] {
  const degree = Math.min(HIGHEST_DEGREE, 4 + link);
  const [degrees, apart] = FLOURISHES[bigMatchesOf(frame).at(0)?.kind ?? 'three'];
  const swell = Math.min(0.12, 0.02 * (link - BASS_LINK + 2));
  return [
    note(0, degree, 0.45, 0.15),
    ...degrees.map((above, i) => note(apart * (i + 1), degree + above, 0.4, 0.06)),
    ...(link >= BASS_LINK ? [note(0, (degree % SCALE.length) - SCALE.length, 0.7, swell)] : []),
  ];
}

function landingNotes({ pieces, speed, schedule }: Frame): Note[] {
  const times = pieces
    .flatMap(({ motion }) => (motion?.kind === 'fall' ? motion.rows : []))
    .map((rows) => ((schedule?.drop ?? SECONDS.clear) + fallSeconds(rows)) / speed)
    .sort((a, b) => a - b);
  const heard: number[] = [];
  for (const at of times) if (at - (heard.at(-1) ?? -1) >= BETWEEN_LANDINGS) heard.push(at);
  return heard.map((at) => note(at, -2, 0.07, 0.08));
}

/** What a frame sounds like. */
export function notesOf(frame: Frame): Note[] {
  const { diff, speed } = frame;
  switch (diff?.kind) {
    case 'swap':
      return [note(0, 2, 0.08, 0.07), note(0.06 / speed, 3, 0.1, 0.07)];
    case 'refuse':
      return [note(0, -1, 0.12, 0.14), note(0.13 / speed, -3, 0.2, 0.14)];
    case 'reshuffle':
      return range(6).map((n) => note((SECONDS.announce + 0.08 * n) / speed, 8 - n, 0.25, 0.06));
    case 'link':
      // Merged links are a soft run up and down a harp.
      if (frame.merged) return [note(0, 5 + Math.abs((diff.link % 12) - 6), 0.3, 0.04)];
      return [...clearNotes(frame, diff.link), ...landingNotes(frame)];
    default:
      return [];
  }
}

/** When a star lands, in seconds. They come no faster than the flash limit allows. */
export const starLandsAt = (index: number): number => 0.45 * (index + 1);

/** A rising note for each star as it lands, and a chord that grows with their number. */
export function winNotes(stars: number): Note[] {
  const end = starLandsAt(stars - 1) + 0.22;
  return [
    ...range(stars).flatMap((i) => [
      note(starLandsAt(i), [5, 7, 8][i], 0.5, 0.15),
      note(starLandsAt(i), [5, 7, 8][i] - 10, 0.12, 0.12),
    ]),
    ...[0, 5, 7, 8, 10, 12]
      .slice(0, 3 + stars)
      .map((degree, i) => note(end + 0.05 * i, degree, 1.1, 0.07)),
  ];
}
