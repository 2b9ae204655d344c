import type { Cell, Fall, Gem, Spawn, Step, Swap } from '../engine';

/** One link of a cascade: what cleared, what fell, and what spawned. */
export interface LinkDiff {
  readonly kind: 'link';
  readonly link: number;
  readonly points: number;
  readonly cleared: readonly Cell[];
  readonly fallen: readonly Fall[];
  readonly spawned: readonly Spawn[];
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

/** What one step changes, on its own. A scan changes nothing. */
export function diffOf(step: Step): Diff | null {
  switch (step.kind) {
    case 'scan':
      return null;
    case 'swap':
    case 'refuse':
      // As a step of its own, a refusal is the swap back.
      return { kind: 'swap', pair: step.pair };
    case 'clear':
      return { ...NO_LINK, link: step.link, points: step.points, cleared: step.cells };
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

/** A move's steps as diffs: a link's clear, drop and fill are one, and so is a refused swap. */
export function diffsOf(steps: readonly Step[]): Diff[] {
  const diffs: Diff[] = [];
  for (const step of steps) {
    const last = diffs.length - 1;
    const open = diffs.at(-1);
    if (step.kind === 'refuse') {
      diffs[last] = { kind: 'refuse', pair: step.pair };
    } else if (step.kind === 'drop' && open?.kind === 'link') {
      diffs[last] = { ...open, fallen: step.falls };
    } else if (step.kind === 'fill' && open?.kind === 'link') {
      diffs[last] = { ...open, spawned: step.spawns };
    } else {
      const diff = diffOf(step);
      if (diff) diffs.push(diff);
    }
  }
  return diffs;
}

/** Whether a diff takes away the gem in a cell, or brings another there. */
export function disturbs(diff: Diff, cell: Cell): boolean {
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
