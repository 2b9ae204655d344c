import type { Dealing } from '../dealers';
import type { Game, Setup } from './game';

/** What sets one kind of game apart from another. They all share one loop. */
export interface Mode {
  /** Who deals the next move, given whom the player chose. */
  readonly dealing: (game: Game, chosen: Dealing) => Dealing;
  readonly isOver: (game: Game) => boolean;
  /** Whether the player may ask for a hint or an auto move. */
  readonly allowsHelp: boolean;
}

export const SHORT_GAME_MOVES = 30;

export const movesAllowed = ({ kind }: Setup): number =>
  kind === 'short' || kind === 'daily' ? SHORT_GAME_MOVES : Infinity;

export const FREE_PLAY: Mode = {
  dealing: (_game, chosen) => chosen,
  isOver: ({ setup, position }) => position.moves >= movesAllowed(setup),
  allowsHelp: true,
};

export const limitedPlay = (moves: number): Mode => ({
  ...FREE_PLAY,
  isOver: ({ position }) => position.moves >= moves,
});
