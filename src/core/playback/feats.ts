import { HOLE, scan, withGems, type Cell, type Gem, type Run } from '../engine';
import type { Scene } from './scene';

/** From the least to the greatest. */
const KINDS = ['four', 'ell', 'tee', 'cross', 'five'] as const;

/** A match of more than three. */
export interface Feat {
  readonly kind: (typeof KINDS)[number];
  readonly runs: readonly Run[];
  /** Where its runs meet, or the middle of its one run. */
  readonly heart: Cell;
}

function featOf(run: Run, others: readonly Run[]): Feat | undefined {
  const crossing = others.find((other) => other.some((cell) => run.includes(cell)));
  const runs = crossing ? [run, crossing] : [run];
  const heart = crossing?.find((cell) => run.includes(cell)) ?? run[run.length >> 1];
  if (run.length >= 5) return { kind: 'five', runs, heart };
  if (!crossing) return run.length === 4 ? { kind: 'four', runs, heart } : undefined;
  const ends = runs.filter((each) => each[0] === heart || each.at(-1) === heart).length;
  return { kind: (['cross', 'tee', 'ell'] as const)[ends], runs, heart };
}

/** The feats among the gems that a scene clears, the greatest first. */
export function featsOf({ shape, pieces }: Pick<Scene, 'shape' | 'pieces'>): Feat[] {
  const gems = Array<Gem>(shape.cols * shape.rows).fill(HOLE);
  for (const { cell, gem, motion } of pieces) if (motion?.kind === 'burst') gems[cell] = gem;
  let runs = [...scan(withGems(shape, gems)).runs].sort((a, b) => b.length - a.length);
  const feats: Feat[] = [];
  while (runs.length > 0) {
    const [longest, ...others] = runs;
    const feat = featOf(longest, others);
    if (feat) feats.push(feat);
    runs = others.filter((run) => !feat?.runs.includes(run));
  }
  return feats.sort((a, b) => KINDS.indexOf(b.kind) - KINDS.indexOf(a.kind));
}
