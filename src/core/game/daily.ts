import type { RulesetName } from '../engine';
import { DEFAULT_RULES, withRuleset, type Setup } from './game';

export const DAY = 86_400_000;

/** Someone who starts just before midnight may still finish. */
const GRACE = 3_600_000;

/** The day is counted in UTC, so that everyone has the same game at the same moment. */
const dayName = (now: number): string => new Date(now).toISOString().slice(0, 10);

/** Each ruleset has its own, or one game would be a rehearsal for the other. */
export const dailySeed = (now: number, ruleset: RulesetName = 'classic'): string =>
  `daily-${dayName(now)}${ruleset === 'classic' ? '' : `-${ruleset}`}`;

/** The 30-move game of `#/play?mode=daily`. No menu offers it, but released links must still open. */
export const dailySetup = (now: number, ruleset?: RulesetName): Setup => ({
  seed: dailySeed(now, ruleset),
  rules: withRuleset(DEFAULT_RULES, ruleset),
  mode: 'daily',
});

/** When a daily game's day began, or NaN for a seed that names no day. */
export const dayOf = (seed: string): number =>
  Date.parse(/^daily-(\d{4}-\d\d-\d\d)/.exec(seed)?.[1] ?? '');

export const isTodays = ({ seed, rules }: Setup, now: number): boolean =>
  [now, now - GRACE].some((time) => dailySeed(time, rules.ruleset) === seed);

/** Days in a row on which the daily game was finished. */
export interface Streak {
  /** The last of those days' games. */
  readonly seed: string;
  readonly days: number;
}

export function streakAfter(seed: string, before?: Streak): Streak {
  const gap = before ? (dayOf(seed) - dayOf(before.seed)) / DAY : NaN;
  if (before && gap <= 0) return before;
  return { seed, days: before && gap === 1 ? before.days + 1 : 1 };
}
