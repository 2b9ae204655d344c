import type { Dealing } from '../dealers';
import type { Wants } from '../search';
import { isTodays } from './daily';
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

export type Exclusion = 'rigged' | 'helped' | 'foreseen' | 'chosen board' | 'another day';

/** Why a game does not count for a best score, if it does not. */
export function exclusionOf(game: Game, now: number): Exclusion | undefined {
  const { setup, rigged, assisted, foreseen } = game;
  if (rigged) return 'rigged';
  if (assisted) return 'helped';
  if (setup.mode === 'daily' && !isTodays(setup, now)) return 'another day';
  if (setup.board) return 'chosen board';
  return foreseen ? 'foreseen' : undefined;
}

export function bestKey({ mode, rules }: Omit<Setup, 'seed'>): string {
  const key = `${mode} ${rules.cols}x${rules.rows}x${rules.colors} ${rules.scoring}`;
  return rules.ruleset ? `${key} ${rules.ruleset}` : key;
}
