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

/** Saves hold these names and the reasons' codes, so none may be renamed. */
export const RULE_NAMES = [
  'keep-close',
  'ease-off',
  'push-back',
  'easy-wins',
  'wall',
  'near-miss',
  'purchase-boost',
  'comeback-boost',
  'known-payer',
] as const;
export type RuleName = (typeof RULE_NAMES)[number];

/** `core/words/directors.ts` has a sentence for each. */
export const REASONS = [
  'on-pace',
  'behind',
  'ahead',
  'no-loss',
  'losses',
  'no-streak',
  'streak',
  'hooking',
  'hooked',
  'wall-level',
  'wall-streak',
  'wall-ahead',
  'wall-elsewhere',
  'wall-gave-way',
  'wall-lowered',
  'no-wall',
  'too-far-behind',
  'might-win',
  'just-missing',
  'just-paid',
  'no-recent-purchase',
  'just-back',
  'not-away',
  'never-paid',
  'payer',
  'payer-nearer-wall',
] as const;
export type Reason = (typeof REASONS)[number];

/** What one rule adds to the bias, and why. */
export interface Effect {
  readonly rule: RuleName;
  readonly bias: number;
  readonly reason: Reason;
  /** The games, minutes or dollars that the reason speaks of. */
  readonly count?: number;
  /** The wins in a row that bring the wall. */
  readonly needed?: number;
}

export type Outcome = Omit<Effect, 'rule'>;
export type Rule = (inputs: Inputs) => Outcome;

export interface Director {
  readonly title: string;
  readonly blurb: string;
  readonly rules: Readonly<Partial<Record<RuleName, Rule>>>;
  /** Whether it flatters, and dresses its offers as discounts. */
  readonly sells?: boolean;
}

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

export const rounded = (bias: number): number => Math.round(100 * bias) / 100 + 0;

/** Too small to count, so its reason must not speak of helping or hindering. */
export const isNegligibleBias = (bias: number): boolean => rounded(bias) === 0;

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
