import { createDealer, FAIR, type Dealing } from '../dealers';
import {
  moveContext,
  randomStream,
  type Board,
  type Cell,
  type Gem,
  type MoveContext,
  type Random,
  type RulesetName,
  type Scoring,
  type Shape,
  type Step,
  type Swap,
} from '../engine';
import { rulesetOf } from '../rulesets';
import type { Purchase } from './shop';
import { EMPTY_TALLY, type Tally } from './tally';

export interface Rules extends Shape {
  readonly scoring: Scoring;
}

export const DEFAULT_RULES: Rules = { cols: 8, rows: 8, colors: 6, scoring: 'cascade' };

/** Classic rules name no ruleset, so that they are written as they always were. */
export function withRuleset({ cols, rows, colors, scoring }: Rules, ruleset?: RulesetName): Rules {
  return { cols, rows, colors, scoring, ...(ruleset !== 'classic' && ruleset && { ruleset }) };
}

export const MODES = ['endless', 'short', 'daily', 'level'] as const;
export type Mode = (typeof MODES)[number];

/** A level as a file has it. A game only carries it: `levels` gives it its meaning. */
export interface LevelSpec {
  readonly format: string;
  readonly version: number;
  readonly name: string;
  readonly idea?: string;
  readonly rules: Partial<Rules>;
  readonly board?: string;
  readonly moves: number;
  readonly goal: string;
  readonly wall?: boolean;
}

/** All that decides how a game starts. */
export interface Setup {
  readonly seed: string;
  readonly rules: Rules;
  /** A board that someone supplied: in any state, or a layout under the arcade rules. */
  readonly board?: Board;
  /** Endless, where it is left out. */
  readonly mode?: Mode;
  /** The level's number, unless it is someone's own. */
  readonly level?: number;
  /** The level as it was when the game began. */
  readonly spec?: LevelSpec;
  /** A friend's score from the same start. */
  readonly beat?: number;
}

export type Action =
  { readonly kind: 'swap'; readonly pair: Swap } | { readonly kind: 'bomb'; readonly cell: Cell };

/** One move in the record: enough to play it again without its dealer. */
export interface Recorded {
  readonly action: Action;
  readonly dealing: Dealing;
  /** The gems of each link, in filling order. */
  readonly dealt: readonly (readonly Gem[])[];
  readonly reshuffle?: { readonly board: Board; readonly sources: readonly Cell[] };
}

/** What a turn adds follows from the turns before, and is kept to spare working it out again. */
export interface Turn extends Recorded {
  readonly before: Position;
  readonly tallyBefore: Tally;
}

/** All that decides the next move. Unlike a game it does not grow, so it is cheap to send. */
export interface Position {
  readonly seed: string;
  readonly scoring: Scoring;
  readonly board: Board;
  readonly movesMade: number;
  /** The board is dead and no reshuffle would help, which ends any game. */
  readonly stuck?: true;
}

/** A game is its record: `setup`, `start`, `turns` and `purchases`. The rest follows from those. */
export interface Game {
  readonly setup: Setup;
  readonly start: Board;
  readonly turns: readonly Turn[];
  readonly purchases: readonly Purchase[];
  readonly position: Position;
  readonly tally: Tally;
  /** Moves that were taken back, the next one to redo first. */
  readonly undone: readonly Recorded[];
  /** Set for good by undo, an auto move, a requested hint or a rigged move. */
  readonly assisted: boolean;
  /** Whether a move that stands was dealt by a rigged dealer. */
  readonly rigged: boolean;
  /** Whether the player could know some gems before they were dealt, by undo or a retry. */
  readonly foreseen: boolean;
}

export function newGame(setup: Setup): Game {
  const { seed, rules, board } = setup;
  const random = randomStream(seed, 'start');
  const context = contextOf(rules, rules.scoring, FAIR, random);
  return gameFrom(setup, rulesetOf(rules).start(rules, board, context, random));
}

export function gameFrom(setup: Setup, start: Board): Game {
  const position = { seed: setup.seed, scoring: setup.rules.scoring, board: start, movesMade: 0 };
  const marks = { assisted: false, rigged: false, foreseen: false };
  const record = { setup, start, turns: [], purchases: [], undone: [] };
  return { ...record, position, tally: EMPTY_TALLY, ...marks };
}

/** The setup that starts this very game. A replay knows its first board, but not who supplied it. */
export function setupOf({ setup, start, turns, position }: Game): Setup {
  const outgrown = turns.length < position.movesMade;
  const layers = ({ gems, marks, jelly }: Board): string => [gems, marks, jelly].join();
  const isSeeded = layers(newGame(setup).start) === layers(start);
  return outgrown || isSeeded ? setup : { ...setup, board: start };
}

/** How a supplied board comes to rest. */
export function openingSteps({ seed, rules }: Setup, board: Board, dealing = FAIR): Step[] {
  const random = randomStream(seed, 'start');
  return rulesetOf(board).settle(board, contextOf(board, rules.scoring, dealing, random));
}

export const markAssisted = (game: Game): Game => ({ ...game, assisted: true });

/** A dealer for one move, and the remedies of the board's ruleset, all drawing on one stream. */
export function contextOf(
  shape: Shape,
  scoring: Scoring,
  dealing: Dealing,
  random: Random,
  terse = false,
): MoveContext {
  return moveContext(
    scoring,
    createDealer(dealing, scoring, random, terse),
    random,
    rulesetOf(shape),
  );
}
