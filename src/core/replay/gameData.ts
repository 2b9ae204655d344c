import * as v from 'valibot';
import { HOLE, LIMITS, RULESET_NAMES, scan, SCORINGS, type Board } from '../engine';
import { InputError, makeBoardText, MAX_SEED_LENGTH, oneOf, parseBoardUnder } from '../formats';
import { count, validate, type Count } from '../formats/validate';
import { advance, BadRecord, FREE_PLAY, gameFrom, MODES, replayMove, withRuleset } from '../game';
import type { Game, LevelSpec, Rules } from '../game';
import { rulesetOf } from '../rulesets';
import { makeMoveData, parseMoveData } from './moveData';

export const REPLAY_LIMITS = { moves: 10_000, bytes: 5_000_000 };

export const tooBig = (): InputError =>
  new InputError(`The replay is over the limit of ${REPLAY_LIMITS.bytes / 1e6} MB.`);

export function checkMoveCount(moves: number): void {
  if (moves <= REPLAY_LIMITS.moves) return;
  throw new InputError(`The replay has ${moves} moves, and the limit is ${REPLAY_LIMITS.moves}.`);
}

const within = ({ min, max }: { min: number; max: number }): Count => count(min, max);

const schema = v.object({
  seed: v.pipe(v.string(), v.maxLength(2 * MAX_SEED_LENGTH)),
  rules: v.object({
    cols: within(LIMITS.cols),
    rows: within(LIMITS.rows),
    colors: within(LIMITS.colors),
    scoring: oneOf(SCORINGS),
    ruleset: v.optional(oneOf(RULESET_NAMES)),
  }),
  mode: v.optional(oneOf(MODES), 'endless'),
  level: v.optional(count(1)),
  /** Checked by whoever reads it, so that free play need not load the levels. */
  spec: v.optional(v.custom<LevelSpec>((spec) => typeof spec === 'object')),
  assisted: v.optional(v.boolean(), false),
  foreseen: v.optional(v.boolean(), false),
  start: v.string(),
  purchases: v.optional(
    v.array(v.object({ after: count(), item: oneOf(['moves', 'bombs']), price: count() })),
  ),
  moves: v.array(v.unknown()),
});

export const GAME_KEYS = Object.keys(schema.entries);
export const RULE_KEYS = Object.keys(schema.entries.rules.entries);

/** A game's record as plain data: what a replay and a save have in common. */
export type GameData = v.InferInput<typeof schema>;

/** The oldest version of a replay or a save that can say a game. Version 1 has no ruleset. */
export const versionFor = ({ setup }: Game): number => (setup.rules.ruleset === 'arcade' ? 2 : 1);

export const NEWEST_VERSION = 2;

export function makeGameData(game: Game): GameData {
  const { setup, start, turns, assisted, foreseen } = game;
  const { seed, rules, mode = 'endless', level, spec } = setup;
  const purchases = game.purchases.length > 0 ? [...game.purchases] : undefined;
  const moves = turns.map((turn) => makeMoveData(rules, turn));
  const about = { seed, rules, mode, level, spec, assisted, foreseen };
  return { ...about, start: makeBoardText(start), purchases, moves };
}

/** Plays the record through the rules, so that only a game that could have happened comes out. */
export function parseGameData(data: unknown, amendStart = (game: Game): Game => game): Game {
  const { assisted, foreseen, start, purchases = [], moves, ...read } = validate(schema, data);
  const setup = { ...read, rules: withRuleset(read.rules, read.rules.ruleset) };
  if (purchases.some(({ after }) => after > moves.length))
    throw new InputError(`A purchase comes after the last move, ${moves.length}.`);
  const opening = gameFrom(setup, parseStart(start, setup.rules));
  return moves.reduce(withMoveData, amendStart({ ...opening, purchases, assisted, foreseen }));
}

export function withMoveData(game: Game, data: unknown): Game {
  try {
    if (FREE_PLAY.isOver(game)) throw new BadRecord('the game was already over');
    return advance(game, replayMove(game.position, parseMoveData(game.start, data)));
  } catch (error) {
    if (!(error instanceof BadRecord || error instanceof InputError)) throw error;
    const cause = error.message.replace(/\.$/, '');
    throw new InputError(`Move ${game.position.movesMade + 1} is wrong: ${cause}.`);
  }
}

function parseStart(text: string, rules: Rules): Board {
  const board = parseBoardUnder(rules.ruleset, text, rules.colors);
  if (board.cols !== rules.cols || board.rows !== rules.rows) {
    throw new InputError('The starting board does not have the size that the rules give.');
  }
  if (board.gems.includes(HOLE) || scan(board).runs.length > 0 || rulesetOf(board).isDead(board)) {
    throw new InputError('The starting board has a hole, a run, or no legal swap.');
  }
  return board;
}
