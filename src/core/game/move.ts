import { createDealer, isRigged, type Dealing } from '../dealers';
import {
  randomStream,
  stepsOf,
  type Board,
  type Deal,
  type MoveContext,
  type Step,
} from '../engine';
import { rulesetOf } from '../rulesets';
import { contextOf, type Action, type Game, type Position, type Setup } from './game';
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
  const { seed, scoring, board, movesMade } = before;
  const random = randomStream(seed, 'dealer', movesMade);
  const context = contextOf(board, scoring, dealing, random, terse);
  return { before, action, dealing, steps: stepsFor(before, action, context) };
}

export function stepsFor({ board }: Position, action: Action, context: MoveContext): Step[] {
  return action.kind === 'swap'
    ? rulesetOf(board).playSwap(board, action.pair, context)
    : rulesetOf(board).playBomb(board, action.cell, context);
}

export const isRefused = ({ steps }: Move): boolean => steps[steps.length - 1].kind === 'refuse';

export function positionAfter(move: Move): Position {
  const { seed, scoring, movesMade } = move.before;
  if (isRefused(move)) return move.before;
  const { kind, board } = move.steps[move.steps.length - 1];
  const after = { seed, scoring, board, movesMade: movesMade + 1 };
  return kind === 'stuck' ? { ...after, stuck: true } : after;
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

/** Fills a dropped board's holes outside any game, to show how a dealer does it. */
export const dealOnce = (dropped: Board, { seed, rules }: Setup, dealing: Dealing): Deal =>
  createDealer(dealing, rules.scoring, randomStream(seed, 'dealer'))(dropped, 1);
