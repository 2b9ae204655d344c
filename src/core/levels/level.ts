import type { Board } from '../engine';
import { EMPTY_TALLY, SHOP, type Decision, type Game, type Referee, type Rules } from '../game';
import type { Wants } from '../search';
import { progressOf, wantsOf, type Goal } from './goal';

export interface Level {
  /** Its place in its ruleset's campaign, or 0 for a level of someone's own. */
  readonly number: number;
  readonly name: string;
  /** What is new or special about it, in a sentence for the player. */
  readonly idea?: string;
  readonly rules: Rules;
  /** A layout, with a hole wherever a gem is to be dealt. */
  readonly board?: Board;
  readonly moveLimit: number;
  readonly goal: Goal;
  /** It is made to be lost, more often than not. If an own level does not say, a streak decides. */
  readonly wall?: boolean;
}

export const MAX_LEVEL_MOVES = 200;

/** Such as `11` or `arcade-3`. A level of someone's own has none. */
export function levelId({ number, rules }: Level): string | undefined {
  if (number === 0) return undefined;
  return rules.ruleset ? `${rules.ruleset}-${number}` : String(number);
}

/** How a game of a level is going. */
export interface Standing {
  /** Toward the goal, from 0 to 1. */
  readonly progress: number;
  readonly movesUsed: number;
  readonly movesLeft: number;
  /** What is left of the goal, under the rules in which a director steers by it. */
  readonly wants?: Wants;
  /** Whether this level is a wall, in the campaign whose walls have fixed places. */
  readonly wall?: boolean;
  /** The share of the goal that is jelly or locks, which go fast at first and slowly at the end. */
  readonly slowing?: number;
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
  const standing = { progress: progressOf(level.goal, tally), movesUsed, movesLeft };
  if (level.rules.ruleset !== 'arcade') return standing;
  const wall = level.number > 0 ? level.wall === true : level.wall;
  const slowing = progressOf(level.goal, {
    ...EMPTY_TALLY,
    broken: { jelly: Infinity, locks: Infinity, crates: 0 },
  });
  return { ...standing, wants: wantsOf(level.goal, tally), wall, slowing };
}

/** What a win in so many moves earns. */
export function starsFor({ moveLimit }: Level, movesUsed: number): number {
  const spare = (moveLimit - movesUsed) / moveLimit;
  return 1 + SPARE_FOR_STARS.filter((share) => spare >= share).length;
}

export function starsOf(level: Level, game: Game): number {
  const { progress, movesUsed } = standingOf(level, game);
  return progress < 1 ? 0 : starsFor(level, movesUsed);
}

export function levelReferee(level: Level, decide: (game: Game) => Decision): Referee {
  return {
    decide,
    allowsHelp: false,
    wants: ({ tally }) => wantsOf(level.goal, tally),
    isOver(game) {
      const { progress, movesLeft } = standingOf(level, game);
      return progress >= 1 || movesLeft <= 0 || game.position.stuck === true;
    },
  };
}
