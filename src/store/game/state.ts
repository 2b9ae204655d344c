import type { StoreApi } from 'zustand/vanilla';
import type { Dealing } from '../../core/dealers';
import type { Swap } from '../../core/engine';
import { tallyMove, type Tally } from '../../core/game';
import type { LevelHint } from '../../core/levels/hints';
import type { Action, Game, Move, Position, Referee } from '../../core/game';
import { NO_SWAP_INPUT, type SwapInputState } from '../../core/playback';
import type { Clock } from '../../platform/clock';
import type { Playback } from '../player/player';

export interface Hint {
  readonly pair: Swap;
  /** False for the hint that appears by itself. */
  readonly asked: boolean;
  /** In a level: what the swap does for the goal. */
  readonly reason?: LevelHint;
}

export interface GameState extends Playback, SwapInputState {
  readonly referee: Referee;
  /** The truth. It changes once per move, before the animation. */
  readonly game: Game;
  /** The game as the player last saw it at rest, so that no readout spoils a cascade. */
  readonly shown: Game;
  /** Whom the player chose to deal. The referee has the last word. */
  readonly dealing: Dealing;
  readonly lastMove: Move | null;
  readonly status: 'idle' | 'thinking' | 'playing';

  readonly queued: Swap | null;
  /** The last swap that was refused, until the next input. */
  readonly refused: Swap | null;
  readonly hint: Hint | null;
  /** Whether the bot plays move after move. Like the next, it ends with this game. */
  readonly autoplay: boolean;
  /** Whether the player has put away this game's summary. */
  readonly summaryClosed: boolean;
}

export interface GameStoreOptions {
  readonly game: Game;
  readonly referee: Referee;
  readonly dealing?: Dealing;
  readonly clock: Clock;
  readonly resolve: (position: Position, action: Action, dealing: Dealing) => Promise<Move>;
  /** Chooses the swap for a requested hint or an auto move. */
  readonly advise: (position: Position) => Promise<Swap>;
  /** The player's animation speed, where 1 is normal. */
  readonly speed: () => number;
  /** Whether gems carry the mark of a dealer who steered them. Not where the dealer is a secret. */
  readonly marksRiggedGems?: boolean;
  readonly onCommit?: (move: Move, game: Game) => void;
  readonly onError: (error: unknown) => void;
}

export type GameApi = Pick<StoreApi<GameState>, 'getState' | 'setState'>;

/** Clears all that the player was pointing at. */
export const NO_INPUT = {
  ...NO_SWAP_INPUT,
  queued: null,
  refused: null,
  hint: null,
} as const;

/** The tally as far as the animation has come, so that the goal fills link by link. */
export function tallyOnScreen({ game, shown, lastMove, frame }: GameState): Tally {
  const turn = game.turns.at(-1);
  if (game === shown || !lastMove || !turn) return game.tally;
  const { diff } = frame;
  const link = diff?.kind === 'link' ? diff.link : diff?.kind === 'reshuffle' ? Infinity : 0;
  return tallyMove(lastMove, turn.tallyBefore, link);
}
