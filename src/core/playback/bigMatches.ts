import { HOLE, scan, withGems, type Cell, type Gem, type Run } from '../engine';
import type { Scene } from './scene';

/** From the least to the greatest. */
const KINDS = ['four', 'ell', 'tee', 'cross', 'five'] as const;

/** A match of more than three. */
export interface BigMatch {
  readonly kind: (typeof KINDS)[number];
  readonly runs: readonly Run[];
  /** Where its runs meet, or the middle of its one run. */
  readonly center: Cell;
}

function bigMatchOf(run: Run, others: readonly Run[]): BigMatch | undefined {
  const crossing = others.find((other) => other.some((cell) => run.includes(cell)));
  const runs = crossing ? [run, crossing] : [run];
  const center = crossing?.find((cell) => run.includes(cell)) ?? run[run.length >> 1];
  if (run.length >= 5) return { kind: 'five', runs, center };
  if (!crossing) return run.length === 4 ? { kind: 'four', runs, center } : undefined;
  const ends = runs.filter((each) => each[0] === center || each.at(-1) === center).length;
  return { kind: (['cross', 'tee', 'ell'] as const)[ends], runs, center };
}

/** The big matches among the gems that a scene clears, the greatest first. */
export function bigMatchesOf({ shape, pieces }: Pick<Scene, 'shape' | 'pieces'>): BigMatch[] {
  const gems = Array<Gem>(shape.cols * shape.rows).fill(HOLE);
  for (const { cell, gem, motion } of pieces) if (motion?.kind === 'clear') gems[cell] = gem;
  let runs = [...scan(withGems(shape, gems)).runs].sort((a, b) => b.length - a.length);
  const matches: BigMatch[] = [];
  while (runs.length > 0) {
    const [longest, ...others] = runs;
    const match = bigMatchOf(longest, others);
    if (match) matches.push(match);
    runs = others.filter((run) => !match?.runs.includes(run));
  }
  return matches.sort((a, b) => KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind));
}
