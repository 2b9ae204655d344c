import type { RulesetName } from '../engine';
import { DEFAULT_RULES, withRuleset, type Setup } from './game';

const DAY = 86_400_000;

/** Someone who starts just before midnight may still finish. */
const GRACE = 3_600_000;

/** The day is counted in UTC, so that everyone has the same game at the same moment. */
export const dailySeed = (now: number): string =>
  `daily-${new Date(now).toISOString().slice(0, 10)}`;

export const dailySetup = (now: number, ruleset?: RulesetName): Setup => ({
  seed: dailySeed(now),
  rules: withRuleset(DEFAULT_RULES, ruleset),
  mode: 'daily',
});

/** When a daily game's day began, or NaN for a seed that names no day. */
export const dayOf = (seed: string): number =>
  /^daily-\d{4}-\d\d-\d\d$/.test(seed) ? Date.parse(seed.slice(6)) : NaN;

export const isTodays = (seed: string, now: number): boolean =>
  [now, now - GRACE].some((time) => dailySeed(time) === seed);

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
