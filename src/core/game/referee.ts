import type { Dealing } from '../dealers';
import type { Game, Setup } from './game';

/** What sets one mode of game apart from another. They all share one loop. */
export interface Referee {
  /** Who deals the next move, given whom the player chose. */
  readonly dealing: (game: Game, chosen: Dealing) => Dealing;
  readonly isOver: (game: Game) => boolean;
  /** Whether the player may ask for a hint or an auto move. */
  readonly allowsHelp: boolean;
}

export const SHORT_GAME_MOVES = 30;

export const moveLimitOf = ({ mode }: Setup): number =>
  mode === 'short' || mode === 'daily' ? SHORT_GAME_MOVES : Infinity;

export const FREE_PLAY: Referee = {
  dealing: (_game, chosen) => chosen,
  isOver: ({ setup, position }) => position.movesMade >= moveLimitOf(setup),
  allowsHelp: true,
};

export const limitedPlay = (moves: number): Referee => ({
  ...FREE_PLAY,
  isOver: ({ position }) => position.movesMade >= moves,
});
