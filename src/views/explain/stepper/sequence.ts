import type { Dealing } from '../../../core/dealers';
import type { Board, Step } from '../../../core/engine';
import type { Move } from '../../../core/game';

/** What the stepper steps through: a move, a board coming to rest, or, with no steps, a board. */
export interface Sequence {
  readonly start: Board;
  readonly steps: readonly Step[];
  readonly dealing: Dealing;
  readonly move?: Move;
}

export function sequenceOf(move: Move): Sequence {
  return { start: move.before.board, steps: move.steps, dealing: move.dealing, move };
}
