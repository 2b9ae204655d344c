import { HOLE, withGems, type Board, type Cells } from './board';

export const SCORINGS = ['cascade', 'flat'] as const;

export type Scoring = (typeof SCORINGS)[number];

/** Every matched gem becomes a hole: -1. */
export function clear(board: Board, matched: Cells): Board {
  const gems = board.gems.slice();
  for (const cell of matched) {
    gems[cell] = HOLE;
  }
  return withGems(board, gems);
}

/** A move's first clear pays 1 a gem, its second 2, and so on.
 *  With flat scoring, every gem pays 1. */
export function pointsPerGem(scoring: Scoring, link: number): number {
  return scoring === 'cascade' ? link : 1;
}
