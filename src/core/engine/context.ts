import type { Board, Gem } from './board';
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
  /** Null where no reshuffle would help. */
  readonly reshuffle: (board: Board) => Reshuffle | null;
}

/** How a ruleset ends an endless cascade, and revives a dead board. */
export interface Fallbacks {
  /** Gems that make no run, or as little of one as can be. */
  quietGems(board: Board, random: Random): Gem[];
  reshuffle(dead: Board, random: Random): Reshuffle | null;
}

export function moveContext(
  scoring: Scoring,
  dealer: Dealer,
  random: Random,
  rules: Fallbacks = { quietGems, reshuffle },
): MoveContext {
  return {
    scoring,
    dealer,
    failsafe: (board) => ({
      gems: rules.quietGems(board, random),
      reasons: { kind: 'failsafe' },
    }),
    reshuffle: (board) => rules.reshuffle(board, random),
  };
}
