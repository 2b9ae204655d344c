import type { Step } from '../engine';

/** Running totals, of a game or of one move. */
export interface Tally {
  readonly score: number;
  readonly links: number;
  readonly gems: number;
  /** Moves with two links or more. */
  readonly combos: number;
  /** The most links in one move. */
  readonly longestCascade: number;
}

export const EMPTY_TALLY: Tally = { score: 0, links: 0, gems: 0, combos: 0, longestCascade: 0 };

export function tallyMove(steps: readonly Step[], before: Tally = EMPTY_TALLY): Tally {
  let { score, gems } = before;
  let links = 0;
  for (const step of steps) {
    if (step.kind !== 'clear') continue;
    score += step.points;
    gems += step.cells.length;
    links += 1;
  }
  return {
    score,
    links: before.links + links,
    gems,
    combos: before.combos + Number(links >= 2),
    longestCascade: Math.max(before.longestCascade, links),
  };
}
