import type { Dealing } from '../dealers';
import type { Game } from './game';

/** What sets one kind of game apart from another. They all share one loop. */
export interface Mode {
  /** Who deals the next move, given whom the player chose. */
  readonly dealing: (game: Game, chosen: Dealing) => Dealing;
  readonly isOver: (game: Game) => boolean;
  /** Whether the player may ask for a hint or an auto move. */
  readonly allowsHelp: boolean;
}

export const FREE_PLAY: Mode = {
  dealing: (_game, chosen) => chosen,
  isOver: () => false,
  allowsHelp: true,
};

export const limitedPlay = (moves: number): Mode => ({
  ...FREE_PLAY,
  isOver: ({ position }) => position.moves >= moves,
});
