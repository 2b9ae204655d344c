import type {
  Cell,
  Combination,
  Fall,
  Firing,
  Forged,
  Gem,
  Hit,
  Spawn,
  Step,
  StepOf,
  Swap,
} from '../engine';

/** The dealer's hand in a new gem: it favored this color, or withheld one that would have matched. */
export type RiggedGem = 'favored' | 'withheld';

export interface Arrival extends Spawn {
  readonly steered?: RiggedGem;
}

/** Judges the gem at this index among a fill's spawns. */
export type SteeringOf = (fill: StepOf<'fill'>, index: number) => RiggedGem | undefined;

/** One link of a cascade: what cleared, what fell, and what spawned. */
export interface LinkDiff {
  readonly kind: 'link';
  readonly link: number;
  readonly points: number;
  readonly cleared: readonly Cell[];
  readonly fallen: readonly Fall[];
  readonly spawned: readonly Arrival[];
  readonly arcade?: ArcadeDiff;
}

/** What else an arcade link does before its drop, in the order in which it happens. */
export interface ArcadeDiff {
  readonly combination?: Combination;
  /** Wave by wave. */
  readonly firings: readonly Firing[];
  readonly hits: readonly Hit[];
  readonly forged: readonly Forged[];
}

/** One thing to animate. */
export type Diff =
  | { readonly kind: 'swap'; readonly pair: Swap }
  | { readonly kind: 'refuse'; readonly pair: Swap }
  | LinkDiff
  | {
      readonly kind: 'reshuffle';
      readonly sources: readonly Cell[];
      readonly gems: readonly Gem[];
      readonly recolored: readonly Cell[];
    };

const NO_LINK: LinkDiff = {
  kind: 'link',
  link: 0,
  points: 0,
  cleared: [],
  fallen: [],
  spawned: [],
};

const arcadeDiff = (part: Partial<ArcadeDiff>): LinkDiff => ({
  ...NO_LINK,
  arcade: { firings: [], hits: [], forged: [], ...part },
});

/** What one step changes, on its own. A scan changes nothing. */
export function diffOf(step: Step): Diff | null {
  switch (step.kind) {
    case 'scan':
    case 'match':
    case 'stuck':
      return null;
    case 'swap':
    case 'refuse':
      // As a step of its own, a refusal is the swap back.
      return { kind: 'immovable' in step ? 'refuse' : 'swap', pair: step.pair };
    case 'combine': {
      const { name, pair, cells, spent, color, converted } = step;
      return arcadeDiff({ combination: { name, pair, cells, spent, color, converted } });
    }
    case 'fire': {
      const { source, special, wave, cells, color } = step;
      return arcadeDiff({ firings: [{ source, special, wave, cells, color }] });
    }
    case 'clear': {
      const { link, points, cells, hits } = step;
      return { ...(hits ? arcadeDiff({ hits }) : NO_LINK), link, points, cleared: cells };
    }
    case 'forge':
      return arcadeDiff({ forged: step.forged });
    case 'drop':
      return { ...NO_LINK, fallen: step.falls };
    case 'fill':
      return { ...NO_LINK, spawned: step.spawns };
    case 'reshuffle': {
      const { sources, board, recolored } = step;
      return { kind: 'reshuffle', sources, gems: board.gems, recolored };
    }
  }
}

/** A move's steps as diffs: all of a link up to its fill is one, and so is a refused swap. */
export function diffsOf(steps: readonly Step[], riggedGemAt?: SteeringOf): Diff[] {
  const last = steps.at(-1);
  if (last?.kind === 'refuse') return [{ kind: 'refuse', pair: last.pair }];
  const diffs: Diff[] = [];
  let link = NO_LINK;
  for (const step of steps) {
    const diff = diffOf(step);
    if (diff?.kind === 'link') link = joined(link, diff);
    else if (diff) diffs.push(diff);
    if (step.kind === 'fill') {
      const spawned = riggedGemAt
        ? step.spawns.map((spawn, i) => ({ ...spawn, steered: riggedGemAt(step, i) }))
        : step.spawns;
      diffs.push({ ...link, spawned });
      link = NO_LINK;
    }
  }
  return diffs;
}

function joined(first: LinkDiff, then: LinkDiff): LinkDiff {
  const [a, b] = [first.arcade, then.arcade];
  const arcade =
    a && b
      ? {
          combination: a.combination,
          firings: [...a.firings, ...b.firings],
          hits: [...a.hits, ...b.hits],
          forged: b.forged,
        }
      : (a ?? b);
  return {
    kind: 'link',
    link: first.link || then.link,
    points: first.points + then.points,
    cleared: [...first.cleared, ...then.cleared],
    fallen: [...first.fallen, ...then.fallen],
    spawned: then.spawned,
    ...(arcade && { arcade }),
  };
}

/** Whether a diff takes away the gem in a cell, or brings another there. */
export function changesCell(diff: Diff, cell: Cell): boolean {
  switch (diff.kind) {
    case 'swap':
      return diff.pair.includes(cell);
    case 'refuse':
      return false;
    case 'link':
      return diff.cleared.includes(cell) || diff.fallen.some(({ from }) => from === cell);
    case 'reshuffle':
      return true;
  }
}
