import { colOf, ringOf, rowOf, specialMarks } from '../engine';
import type { Cell, Combination, Firing, Gem, Size } from '../engine';
import type { ArcadeDiff } from './diff';
import { SECONDS } from './timing';

/** Seconds, at normal speed. */
export const ARCADE_SECONDS = {
  /** From a special's being hit to its firing. */
  fuse: 0.15,
  /** Two specials circle each other before they go off. */
  windup: 0.34,
  /** A prism's ray on its way, and the most by which its last ray starts after its first. */
  ray: 0.13,
  rays: 0.3,
  /** Between the specials that a prism has made, as they fire. */
  volley: 0.05,
  converge: 0.16,
  form: 0.26,
} as const;

export type WaveKind = Firing['special'] | Combination['name'];

/** How long a wave takes to cross one cell. Whatever is not here reaches out by rays. */
export const SECONDS_PER_CELL: Partial<Record<WaveKind, number>> = {
  ...Object.fromEntries(specialMarks().map((mark) => [mark, ringOf(mark) ? 0.05 : 0.03])),
  bomb: 0.05,
  'stripe-stripe': 0.035,
  'stripe-blast': 0.05,
  'blast-blast': 0.07,
  'prism-prism': 0.085,
};

/** A firing or a combination, as it crosses the board. */
export interface Wave {
  readonly shot: WaveKind;
  /** One special, or a pair. */
  readonly sources: readonly Cell[];
  /** The color that a prism reaches for. */
  readonly color?: Gem;
  readonly starts: number;
  readonly ends: number;
  /** When it gets to each cell within its reach. */
  readonly arrivals: ReadonlyMap<Cell, number>;
}

/** When a cell is hit, and when its piece goes: a special stays until it has fired. */
export interface Cue {
  readonly hit: number;
  readonly leaves: number;
  readonly by?: Wave;
}

/** When everything in an arcade link happens, in seconds from its start. */
export interface Schedule {
  readonly waves: readonly Wave[];
  readonly cues: ReadonlyMap<Cell, Cue>;
  /** When the last wave has passed. */
  readonly sweep: number;
  /** When new specials begin to form. */
  readonly forge: number;
  readonly drop: number;
  readonly end: number;
}

const { fuse, windup, ray, rays, volley, converge, form } = ARCADE_SECONDS;

function waveOf(
  size: Size,
  shot: WaveKind,
  sources: readonly Cell[],
  { cells, color }: Combination | Firing,
  starts: number,
): Wave {
  const away = (cell: Cell): number =>
    Math.min(
      ...sources.map((source) =>
        Math.hypot(...[colOf, rowOf].map((of) => of(size, cell) - of(size, source))),
      ),
    );
  const pace = SECONDS_PER_CELL[shot];
  const between = Math.min(volley, rays / cells.length);
  const arrivals = new Map(
    cells
      .toSorted((a, b) => away(a) - away(b))
      .map((cell, i) => [cell, starts + (pace ? pace * away(cell) : ray + i * between)]),
  );
  return { shot, sources, color, starts, ends: Math.max(starts, ...arrivals.values()), arrivals };
}

/** It times a whole link, or any one step of it. */
export function scheduleOf(
  size: Size,
  { combination, firings, hits, forged }: ArcadeDiff,
): Schedule {
  const waves: Wave[] = [];
  const cues = new Map<Cell, Cue>();
  const hitAt = (cell: Cell): number => cues.get(cell)?.hit ?? 0;

  function send(wave: Wave, sourcesHit: number): void {
    waves.push(wave);
    // A prism shines until its last ray lands.
    const leaves = SECONDS_PER_CELL[wave.shot] ? wave.starts : wave.ends;
    for (const cell of wave.sources) cues.set(cell, { hit: sourcesHit, leaves, by: wave });
    for (const [cell, hit] of wave.arrivals) {
      const cue = cues.get(cell);
      const isSooner = !cue || (hit < cue.hit && cue.leaves === cue.hit);
      if (isSooner) cues.set(cell, { hit, leaves: hit, by: wave });
    }
  }

  if (combination) {
    const { name, spent } = combination;
    send(waveOf(size, name, spent, combination, spent.length > 1 ? windup : fuse), 0);
  }
  // A clear that is shown on its own has no firings to go by.
  for (const { cell, wave } of hits) {
    const hit = Math.min(1, wave * fuse);
    const isOwn = firings.length === 0 || (wave === 0 && firings[0].special !== 'bomb');
    if (isOwn && !cues.has(cell)) cues.set(cell, { hit, leaves: hit });
  }
  const handedOn = combination?.converted.length ? waves[0].ends + fuse : 0;
  firings.forEach((firing, i) => {
    const { source, special, wave } = firing;
    const earliest = handedOn && wave === 1 ? handedOn + i * volley : 0;
    const starts = special === 'bomb' ? 0 : Math.max(earliest, hitAt(source) + fuse);
    send(waveOf(size, special, [source], firing, starts), hitAt(source));
  });

  const leaving = (cells: Iterable<Cell>): number[] =>
    [...cells].map((cell) => cues.get(cell)?.leaves ?? 0);
  const sweep = Math.max(0, ...leaving(cues.keys()), ...waves.map(({ ends }) => ends));
  const forge = converge + Math.max(0, ...leaving(forged.flatMap(({ from }) => from)));
  const drop = Math.max(sweep + SECONDS.clear, forged.length > 0 ? forge + form : 0);
  return { waves, cues, sweep, forge, drop, end: drop - SECONDS.clear + SECONDS.afterglow };
}
