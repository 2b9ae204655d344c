import type { Game, Turn } from '../game';
import type { Expected } from './expectedPoints';

/** A score in three parts, which add up to it exactly. */
export interface Comparison {
  /** How many moves it covers. */
  readonly moves: number;
  /** How many it leaves out for good, because their dealer cannot deal them again. */
  readonly skipped: number;
  readonly score: number;
  /** What a fair dealer would average for the same swaps. */
  readonly fair: number;
  readonly rigging: number;
  readonly luck: number;
  /** Skill makes combos too, so the fair counts are for the very swaps that the player made. */
  readonly combos: number;
  readonly fairCombos: number;
  readonly gems: number;
  readonly fairGems: number;
}

/** Adds up the moves whose means are known. */
export function comparisonOf(
  { turns, tally }: Game,
  expectedOf: (turn: Turn) => Expected | null | undefined,
): Comparison {
  const sum = {
    moves: 0,
    skipped: 0,
    score: 0,
    fair: 0,
    rigging: 0,
    combos: 0,
    fairCombos: 0,
    gems: 0,
    fairGems: 0,
  };
  for (const [i, turn] of turns.entries()) {
    const expected = expectedOf(turn);
    if (expected === null) sum.skipped += 1;
    if (!expected) continue;
    sum.moves += 1;
    const after = turns.at(i + 1)?.tallyBefore ?? tally;
    for (const part of ['score', 'combos', 'gems'] as const)
      sum[part] += after[part] - turn.tallyBefore[part];
    for (const part of ['fair', 'fairCombos', 'fairGems'] as const) sum[part] += expected[part];
    sum.rigging += expected.dealt - expected.fair;
  }
  const [fair, rigging] = [sum.fair, sum.rigging].map((points) => Math.round(points) + 0);
  return { ...sum, fair, rigging, luck: sum.score - fair - rigging };
}
