import type { Board } from './board';
import type { Scoring } from './clear';
import type { Dealer } from './deal';
import { quietGems } from './fill';
import type { Random } from './random';
import { reshuffle, type Reshuffle } from './reshuffle';

/**
 * All that a move needs besides the board. Chance enters the engine only here, so a context that
 * reads from a game's record plays that game back.
 */
export interface MoveContext {
  readonly scoring: Scoring;
  readonly dealer: Dealer;
  /** Takes over from the dealer in a very long cascade. */
  readonly failsafe: Dealer;
  readonly reshuffle: (board: Board) => Reshuffle;
}

export function moveContext(
  scoring: Scoring,
  dealer: Dealer,
  random: Random,
): MoveContext {
  return {
    scoring,
    dealer,
    failsafe: (board) => ({
      gems: quietGems(board, random),
      reasons: { kind: 'failsafe' },
    }),
    reshuffle: (board) => reshuffle(board, random),
  };
}
