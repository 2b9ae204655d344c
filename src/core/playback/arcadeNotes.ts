import { isSpecialMark, MARKS, PRISM, range, type Hit, type SpecialMark } from '../engine';
import type { Frame } from './frames';
import { note, notesOf, type Note } from './notes';
import type { WaveKind, Wave } from './schedule';

const slide = (
  at: number,
  hertz: number,
  toHertz: number,
  seconds: number,
  volume: number,
): Note => ({ at, hertz, toHertz, seconds, volume });

const hiss = (...sound: Parameters<typeof slide>): Note => ({ ...slide(...sound), noise: true });

/** Notes of the scale, one after another. */
const run = (at: number, degrees: readonly number[], apart: number, volume = 0.055): Note[] =>
  degrees.map((degree, i) => note(at + i * apart, degree, 0.35, volume));

const zip = (at: number, from: number, to: number): Note[] => [
  hiss(at, 2 * from, 2 * to, 0.34, 0.2),
  slide(at, from, to, 0.26, 0.05),
];

/** Its rumble is pitched high enough for a phone's speaker. */
const boom = (at: number, seconds: number): Note[] => [
  slide(at, 190, 45, seconds, 0.24),
  hiss(at, 900, 110, seconds, 0.3),
];

const shimmer = ({ starts, ends }: Wave): Note[] =>
  run(starts, [8, 10, 11, 13, 15, 16], (ends - starts) / 5);

function soundOf(wave: Wave): Note[] {
  if (!isSpecialMark(wave.shot)) return SOUNDS[wave.shot](wave);
  const { sound } = MARKS[wave.shot];
  return 'zip' in sound
    ? zip(wave.starts, sound.zip[0], sound.zip[1])
    : boom(wave.starts, sound.boom);
}

/** All that has no mark to give its sound. Two specials wind up first. */
const SOUNDS: Record<Exclude<WaveKind, SpecialMark>, (wave: Wave) => Note[]> = {
  bomb: ({ starts }) => boom(starts, 0.55),
  prism: shimmer,
  'stripe-stripe': ({ starts }) => [
    ...run(0, [5, 8, 10], starts / 3),
    ...zip(starts, 500, 2600),
    ...zip(starts + 0.07, 2600, 500),
  ],
  'stripe-blast': ({ starts }) => [
    ...run(0, [0, 3, 5, 8], starts / 4),
    ...boom(starts, 0.5),
    ...range(3).flatMap((i) => zip(starts + 0.09 * i, 300 + 150 * i, 1400 + 500 * i)),
  ],
  'blast-blast': ({ starts }) => [
    ...run(0, [0, -1, -2, -5], starts / 4, 0.1),
    ...boom(starts, 0.6),
    ...boom(starts + 0.14, 1),
  ],
  'prism-gem': (wave) => [...shimmer(wave), ...run(wave.ends, [5, 8, 10], 0.01)],
  'prism-stripe': (wave) => [...shimmer(wave), slide(0, 520, 2100, wave.ends + 0.3, 0.07)],
  'prism-blast': (wave) => [...shimmer(wave), slide(0, 130, 520, wave.ends + 0.3, 0.14)],
  'prism-prism': ({ starts, ends }) => [
    ...run(0, [15, 13, 10, 8], starts / 4),
    ...boom(starts, 1.1),
    ...run(
      starts,
      range(12).map((i) => 3 + i),
      (ends - starts) / 12,
    ),
    ...[0, 5, 7, 8, 15].map((degree) => note(ends, degree, 1.2, 0.06)),
  ],
};

const BREAKS: Record<Hit['effect'], (at: number) => Note[]> = {
  // Only jelly adds a sound to a clear.
  cleared: (at) => [slide(at, 240, 720, 0.12, 0.1)],
  unlocked: (at) => [slide(at, 2500, 2400, 0.09, 0.05), slide(at + 0.06, 3400, 3300, 0.2, 0.04)],
  cracked: (at) => [hiss(at, 2600, 1300, 0.1, 0.3), slide(at, 150, 90, 0.14, 0.14)],
  broken: (at) => [hiss(at, 750, 380, 0.17, 0.34), slide(at, 330, 210, 0.08, 0.12)],
};

/** Sounds of one kind that come closer than this, in seconds, would only add up to a roar. */
const APART = 0.1;

function spaced<Item>(
  items: readonly Item[],
  timeOf: (item: Item) => number,
  speed: number,
): Item[] {
  let last = -Infinity;
  return items
    .toSorted((a, b) => timeOf(a) - timeOf(b))
    .filter((item) => {
      const isHeard = (timeOf(item) - last) / speed >= APART;
      if (isHeard) last = timeOf(item);
      return isHeard;
    });
}

/** What a frame of an arcade game sounds like. */
export function arcadeNotesOf(frame: Frame): Note[] {
  const { diff, schedule, speed, merged } = frame;
  if (diff?.kind !== 'link' || !diff.arcade || !schedule || merged) return notesOf(frame);
  const { hits, forged } = diff.arcade;
  const hitAt = ({ cell }: Hit): number => schedule.cues.get(cell)?.hit ?? 0;
  const breaks = hits.filter(({ effect, tookJelly }) => effect !== 'cleared' || tookJelly);
  const isPrism = forged.some(({ gem }) => gem === PRISM);
  const added = [
    ...spaced(schedule.waves, ({ starts }) => starts, speed).flatMap(soundOf),
    ...Object.entries(BREAKS).flatMap(([effect, sound]) =>
      spaced(
        breaks.filter((hit) => hit.effect === effect),
        hitAt,
        speed,
      ).flatMap((hit) => sound(hitAt(hit))),
    ),
    ...(forged.length > 0
      ? run(schedule.forge, isPrism ? [10, 12, 13, 15, 17] : [10, 15], 0.06)
      : []),
  ];
  return [...notesOf(frame), ...added.map((each) => ({ ...each, at: each.at / speed }))];
}
