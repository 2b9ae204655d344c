import type { Standing } from '../level';

/** The five things that a director knows. */
export interface Inputs {
  readonly game: Standing;
  /** The last games, won or not, oldest first. */
  readonly recent: readonly boolean[];
  /** The last break, and the moves made since coming back. */
  readonly away: { readonly hours: number; readonly movesSince: number };
  /** Infinity for someone who has never paid. */
  readonly minutesSincePurchase: number;
  readonly spent: number;
}

/** A push on the bias, and why, in words for the player. */
export type Rule = (inputs: Inputs) => readonly [push: number, reason: string];

export interface Director {
  readonly title: string;
  readonly blurb: string;
  readonly rules: Readonly<Record<string, Rule>>;
  /** Whether it flatters, and dresses its offers as discounts. */
  readonly sells?: boolean;
}

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

export const rounded = (push: number): number => Math.round(100 * push) / 100 + 0;

/** Too small to count, so its reason must not speak of pushing. */
export const isNil = (push: number): boolean => rounded(push) === 0;

/** The losses in a row at the end, and the wins in a row just before them. */
export function streakOf(recent: readonly boolean[]): { wins: number; losses: number } {
  const lastWin = recent.lastIndexOf(true);
  const wins = lastWin - recent.slice(0, lastWin + 1).lastIndexOf(false);
  return { wins, losses: recent.length - 1 - lastWin };
}

/** How far the player is behind a usual pace that ends at `aim`, as a share of the goal. */
export function lagOf(
  { progress, movesUsed, movesLeft, slowing = 0 }: Standing,
  aim: number,
): number {
  const steady = (aim * movesUsed) / Math.max(1, movesUsed + movesLeft);
  // A pace that slows evenly, and ends at the same place.
  const reach = aim < 1 ? (1 - Math.sqrt(1 - aim)) / aim : 1;
  const slowed = 1 - Math.max(0, 1 - reach * steady) ** 2;
  return steady + slowing * (slowed - steady) - progress;
}
