import { newGame, SHOP, type Decision, type Game, type Referee, type Rules } from '../game';
import { progressOf, type Goal } from './goal';

export interface Level {
  /** 0 for a level of someone's own. */
  readonly number: number;
  readonly name: string;
  readonly rules: Rules;
  readonly moveLimit: number;
  readonly goal: Goal;
}

/** How a game of a level is going. */
export interface Standing {
  /** Toward the goal, from 0 to 1. */
  readonly progress: number;
  readonly movesUsed: number;
  readonly movesLeft: number;
}

/** Whether a loss that got this far is a near miss. */
export const isNearMiss = (progress: number): boolean => progress >= 0.85;

/** The margin of a loss, rounded up so that it is never 0. */
export const percentShort = (progress: number): number => Math.ceil(100 - 100 * progress);

/** The share of the moves to have left for a second and a third star. */
const SPARE_FOR_STARS = [0.15, 0.3];

/** A bomb uses no move. */
export function standingOf(level: Level, { tally, turns, purchases }: Game): Standing {
  const movesUsed = turns.filter(({ action }) => action.kind === 'swap').length;
  const bought = SHOP.moves.count * purchases.filter(({ item }) => item === 'moves').length;
  const movesLeft = level.moveLimit + bought - movesUsed;
  return { progress: progressOf(level.goal, tally), movesUsed, movesLeft };
}

export function starsOf(level: Level, game: Game): number {
  const { progress, movesUsed } = standingOf(level, game);
  const spare = (level.moveLimit - movesUsed) / level.moveLimit;
  return progress < 1 ? 0 : 1 + SPARE_FOR_STARS.filter((share) => spare >= share).length;
}

export const newAttempt = ({ number, rules }: Level, seed: string): Game =>
  newGame({ seed, rules, mode: 'level', level: number || undefined });

export function levelReferee(level: Level, decide: (game: Game) => Decision): Referee {
  return {
    decide,
    allowsHelp: false,
    isOver(game) {
      const { progress, movesLeft } = standingOf(level, game);
      return progress >= 1 || movesLeft <= 0 || game.position.stuck === true;
    },
  };
}
