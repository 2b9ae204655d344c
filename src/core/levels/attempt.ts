import { dealingOf, FOR_GOAL, type Dealing } from '../dealers';
import { newGame, type Game, type Push } from '../game';
import type { Career } from './career';
import { LEVELS } from './classic';
import type { DirectorName } from './directors';
import { wantsOf } from './goal';
import type { Level } from './level';
import { makeLevelSpec, parseLevelSpec } from './spec';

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
  /** For each turn, the rules that pushed. */
  readonly log: readonly (readonly Push[])[];
  /** It leaves the player's real history alone. Supposing alone does not make it one: acting does. */
  readonly rehearsal: boolean;
  /** The career that the director goes by in place of the real one: a what-if, or a rehearsal's. */
  readonly scratch?: Career;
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
    const { label, bias } = turn.dealing;
    if (label !== FOR_GOAL) return turn;
    const wants = wantsOf(goal, turn.tallyBefore);
    return { ...turn, dealing: { ...dealingOf('weighted', bias), wants } };
  });
  return { ...game, turns };
}
