import { hireDealer, isRigged, type Dealing } from '../dealers';
import { playSwap, randomStream, setTable, stepsOf, type Step } from '../engine';
import type { Action, Game, Position } from './game';
import { tallyMove } from './tally';

/** An action, resolved whole. */
export interface Move {
  readonly before: Position;
  readonly action: Action;
  readonly dealing: Dealing;
  readonly steps: readonly Step[];
}

/** `terse` leaves out what each gem-by-gem deal saw, and changes nothing else. */
export function resolveMove(
  before: Position,
  action: Action,
  dealing: Dealing,
  terse = false,
): Move {
  const { seed, scoring, board, moves } = before;
  const random = randomStream(seed, 'dealer', moves);
  const table = setTable(scoring, hireDealer(dealing, scoring, random, terse), random);
  return { before, action, dealing, steps: playSwap(board, action.pair, table) };
}

export const isRefused = ({ steps }: Move): boolean => steps[steps.length - 1].kind === 'refuse';

/** The game after a move. A refused move costs nothing. */
export function advance(game: Game, move: Move): Game {
  if (isRefused(move)) return game;
  const { before, action, dealing, steps } = move;
  const { seed, scoring, moves } = before;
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
    setup: game.setup,
    start: game.start,
    turns: game.turns.concat(turn),
    position: { seed, scoring, board: last.board, moves: moves + 1 },
    tally: tallyMove(steps, game.tally),
    assisted: game.assisted || rigged,
    rigged,
  };
}
