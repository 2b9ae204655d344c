import { dealingOf, FOR_GOAL, type Dealing } from '../dealers';
import { newGame, type Game } from '../game';
import type { Career } from './career';
import { LEVELS } from './classic';
import type { DirectorName, Effect } from './directors';
import { progressOf, wantsOf } from './goal';
import type { Level } from './level';
import { makeLevelSpec, parseLevelSpec } from './spec';

/** Versions 1 and 2 of the save hold a rule's title and its reason as they were shown. */
export interface WordedEffect {
  readonly title: string;
  readonly bias: number;
  readonly sentence: string;
}

export type LoggedEffect = Effect | WordedEffect;

/** One game of a level. */
export interface Attempt {
  readonly key: string;
  readonly level: Level;
  readonly director: DirectorName;
  /** A level from the lab may have a dealer of its own, in place of the director. */
  readonly dealing?: Dealing;
  /** The director was picked in secret. */
  readonly secret: boolean;
  readonly game: Game;
  /** For each turn, the rules that changed the bias. */
  readonly log: readonly (readonly LoggedEffect[])[];
  /** It is off the record: it changes no stars, streak, bombs or play money. */
  readonly practice: boolean;
  /** What a practice game goes by, and changes, in place of the real career. */
  readonly practiceCareer?: Career;
  /** A copy of the attempt with the same key, played as if the career were another. */
  readonly whatIf?: boolean;
  /** From a friend's link: a given start and a fair dealer, with no bombs and nothing to buy. */
  readonly challenge?: boolean;
  /** Won or given up. An attempt that is merely out of moves can still buy more. */
  readonly settled: boolean;
}

export function newAttempt(level: Level, seed: string): Game {
  const { number, rules, board } = level;
  const spec = makeLevelSpec(level);
  return newGame({ seed, rules, board, mode: 'level', level: number || undefined, spec });
}

/** The level that a game was played on. The oldest records have only a classic level's number. */
export function levelOf({ setup }: Game): Level | undefined {
  const { spec, level: number = 0, rules } = setup;
  if (!spec) return rules.ruleset ? undefined : LEVELS[number - 1];
  return { ...parseLevelSpec(spec), number };
}

/** A level's game as it was read from a record, with the dealers that its director really used. */
export function asDirected(game: Game, { goal }: Level): Game {
  const turns = game.turns.map((turn) => {
    const { dealing } = turn;
    if (dealing.dealer !== 'recorded' || dealing.label !== FOR_GOAL) return turn;
    const wants = wantsOf(goal, turn.tallyBefore);
    return { ...turn, dealing: { ...dealingOf('weighted', dealing.bias), wants } };
  });
  return { ...game, turns };
}

/** A copy to try another career on. It has its own seed, so it foretells none of the real gems. */
export function whatIfCopy(attempt: Attempt, practiceCareer: Career, seed: string): Attempt {
  const { setup, position } = attempt.game;
  const game = { ...attempt.game, setup: { ...setup, seed }, position: { ...position, seed } };
  return { ...attempt, game, practice: true, practiceCareer, whatIf: true };
}

/** One turn of an attempt, as the reveal shows it. */
export interface TurnSummary {
  /** The moves used by the end of this turn. A bomb uses none. */
  readonly move: number;
  readonly isBomb: boolean;
  readonly bias: number;
  readonly effects: readonly LoggedEffect[];
  /** Toward the goal, after the turn. */
  readonly progress: number;
}

export function summarizeTurns({
  level,
  game,
  log,
}: Pick<Attempt, 'level' | 'game' | 'log'>): TurnSummary[] {
  let move = 0;
  return game.turns.map(({ action, dealing }, i) => {
    const isBomb = action.kind === 'bomb';
    if (!isBomb) move += 1;
    const progress = progressOf(level.goal, game.turns.at(i + 1)?.tallyBefore ?? game.tally);
    return { move, isBomb, bias: dealing.bias, effects: log[i] ?? [], progress };
  });
}
