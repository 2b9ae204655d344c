import { HOLE, withGems, type Board, type Cell } from './board';

export const SCORINGS = ['cascade', 'flat'] as const;

export type Scoring = (typeof SCORINGS)[number];

/** Every flagged gem becomes a hole: −1. */
export function clear(board: Board, flagged: readonly Cell[]): Board {
  const gems = board.gems.slice();
  for (const cell of flagged) gems[cell] = HOLE;
  return withGems(board, gems);
}

/** A gem is worth its link's number, or always 1 with flat scoring. */
export function pointsPerGem(scoring: Scoring, link: number): number {
  return scoring === 'cascade' ? link : 1;
}
