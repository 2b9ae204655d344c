import type { Push } from '../game';
import type { Attempt } from './attempt';
import { progressOf } from './goal';

/** One turn of an attempt, as the reveal shows it. */
export interface Leg {
  /** The moves used by the end of this turn. A bomb uses none. */
  readonly move: number;
  readonly isBomb: boolean;
  readonly bias: number;
  readonly pushes: readonly Push[];
  /** Toward the goal, after the turn. */
  readonly progress: number;
}

export function courseOf({ level, game, log }: Attempt): Leg[] {
  let move = 0;
  return game.turns.map(({ action, dealing }, i) => {
    const isBomb = action.kind === 'bomb';
    if (!isBomb) move += 1;
    const progress = progressOf(level.goal, game.turns.at(i + 1)?.tallyBefore ?? game.tally);
    return { move, isBomb, bias: dealing.bias, pushes: log[i] ?? [], progress };
  });
}
