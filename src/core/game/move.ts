import { hireDealer, type Dealing } from '../dealers';
import { boardAfter, playSwap, randomStream, setTable, stepsOf, type Step } from '../engine';
import type { Action, Game, Position } from './game';
import { tallyMove } from './tally';

/** An action, resolved whole. */
export interface Move {
  readonly before: Position;
  readonly action: Action;
  readonly dealing: Dealing;
  readonly steps: readonly Step[];
}

export function resolveMove(before: Position, action: Action, dealing: Dealing): Move {
  const { seed, scoring, board, moves } = before;
  const random = randomStream(seed, 'dealer', moves);
  const table = setTable(scoring, hireDealer(dealing, scoring, random), random);
  return { before, action, dealing, steps: playSwap(board, action.pair, table) };
}

export const isRefused = ({ steps }: Move): boolean => steps[steps.length - 1].kind === 'refuse';

/** The game after a move. A refused move costs nothing. */
export function advance(game: Game, move: Move): Game {
  if (isRefused(move)) return game;
  const { before, action, dealing, steps } = move;
  const dealt = stepsOf(steps, 'fill').map(({ spawns }) => spawns.map(({ gem }) => gem));
  const reshuffle = stepsOf(steps, 'reshuffle').at(0);
  return {
    ...game,
    turns: [...game.turns, { action, dealing, dealt, reshuffle }],
    position: { ...before, board: boardAfter(steps), moves: before.moves + 1 },
    tally: tallyMove(steps, game.tally),
  };
}
