import type { Board, Gems } from './board';
import { clear } from './clear';
import { drop, type Drop } from './drop';
import { fill, type Fill } from './fill';
import { flaggedCells, scan, type Scan } from './scan';

/** Picks the gems for a board's holes. */
export type Picker = (board: Board) => Gems;

/** Once round a cascade: what each rule left. */
export interface Round {
  readonly found: Scan;
  readonly cleared: Board;
  readonly dropped: Drop;
  readonly filled: Fill;
}

/** Find, clear, drop and fill, and
 *  repeat until nothing matches. */
export function cascade(board: Board, deal: Picker): Round[] {
  const rounds: Round[] = [];
  while (true) {
    const found = scan(board);
    if (found.runs.length === 0) return rounds;
    const cleared = clear(board, flaggedCells(found.flags));
    const dropped = drop(cleared);
    const filled = fill(dropped.board, deal(dropped.board));
    rounds.push({ found, cleared, dropped, filled });
    board = filled.board;
  }
}
