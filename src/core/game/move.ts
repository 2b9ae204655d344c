import { hireDealer, isRigged, type Dealing } from '../dealers';
import { boardAfter, moveContext, playBomb, playSwap, randomStream, stepsOf } from '../engine';
import type { MoveContext, Step } from '../engine';
import type { Action, Game, Position } from './game';
import type { Decision } from './referee';
import { tallyMove } from './tally';

/** An action, resolved whole. */
export interface Move extends Decision {
  readonly before: Position;
  readonly action: Action;
  readonly steps: readonly Step[];
}

/** `terse` leaves out what each gem-by-gem deal saw, and changes nothing else. */
export function resolveMove(
  before: Position,
  action: Action,
  dealing: Dealing,
  terse = false,
): Move {
  const { seed, scoring, movesMade } = before;
  const random = randomStream(seed, 'dealer', movesMade);
  const context = moveContext(scoring, hireDealer(dealing, scoring, random, terse), random);
  return { before, action, dealing, steps: stepsFor(before, action, context) };
}

export function stepsFor({ board }: Position, action: Action, context: MoveContext): Step[] {
  return action.kind === 'swap'
    ? playSwap(board, action.pair, context)
    : playBomb(board, action.cell, context);
}

export const isRefused = ({ steps }: Move): boolean => steps[steps.length - 1].kind === 'refuse';

export function positionAfter(move: Move): Position {
  const { seed, scoring, movesMade } = move.before;
  return isRefused(move)
    ? move.before
    : { seed, scoring, board: boardAfter(move.steps), movesMade: movesMade + 1 };
}

/** The game after a move. A refused move costs nothing. */
export function advance(game: Game, move: Move): Game {
  if (isRefused(move)) return game;
  const { before, action, dealing, steps } = move;
  const last = steps[steps.length - 1];
  const turn = {
    action,
    dealing,
    dealt: stepsOf(steps, 'fill').map(({ spawns }) => spawns.map(({ gem }) => gem)),
    reshuffle: last.kind === 'reshuffle' ? last : undefined,
    before,
    tallyBefore: game.tally,
  };
  const rigged = game.rigged || isRigged(dealing);
  return {
    ...game,
    turns: game.turns.concat(turn),
    position: positionAfter(move),
    tally: tallyMove(move, game.tally),
    undone: [],
    assisted: game.assisted || rigged,
    rigged,
  };
}
