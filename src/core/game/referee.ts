import type { Dealing } from '../dealers';
import type { Wants } from '../search';
import type { Game, Setup } from './game';

/** One of a director's rules, how far it moved the bias, and why, in words for the player. */
export interface Push {
  readonly rule: string;
  readonly push: number;
  readonly reason: string;
}

/** Who deals a move and, where a director chose, why. */
export interface Decision {
  readonly dealing: Dealing;
  readonly pushes?: readonly Push[];
}

/** What sets one mode of game apart from another. They all share one loop. */
export interface Referee {
  /** Who deals the next move, given whom the player chose. */
  readonly decide: (game: Game, chosen: Dealing) => Decision;
  readonly isOver: (game: Game) => boolean;
  /** What is left of the goal, for the bots that play for it. They never learn the move limit. */
  readonly wants?: (game: Game) => Wants;
  /** Whether the player may ask for a hint or an auto move. */
  readonly allowsHelp: boolean;
}

export const SHORT_GAME_MOVES = 30;

export const moveLimitOf = ({ mode }: Setup): number =>
  mode === 'short' || mode === 'daily' ? SHORT_GAME_MOVES : Infinity;

export const FREE_PLAY: Referee = {
  decide: (_game, dealing) => ({ dealing }),
  isOver: ({ setup, position }) => position.stuck ?? position.movesMade >= moveLimitOf(setup),
  allowsHelp: true,
};

export const limitedPlay = (moves: number): Referee => ({
  ...FREE_PLAY,
  isOver: ({ position }) => position.stuck ?? position.movesMade >= moves,
});
