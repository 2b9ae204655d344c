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

/** The losses in a row at the end, and the wins in a row just before them. */
export function streakOf(recent: readonly boolean[]): { wins: number; losses: number } {
  const lastWin = recent.lastIndexOf(true);
  const wins = lastWin - recent.slice(0, lastWin + 1).lastIndexOf(false);
  return { wins, losses: recent.length - 1 - lastWin };
}

/** How far the player is behind a steady pace that ends at `aim`, as a share of the goal. */
export function lagOf({ progress, movesUsed, movesLeft }: Standing, aim: number): number {
  return (aim * movesUsed) / Math.max(1, movesUsed + movesLeft) - progress;
}
