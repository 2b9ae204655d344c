import type { Dealing } from '../dealers';
import type { Wants } from '../search';
import type { Game, Setup } from './game';

/** Who deals a move. */
export interface Decision {
  readonly dealing: Dealing;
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
