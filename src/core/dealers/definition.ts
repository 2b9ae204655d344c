import type { Dealer, HoleView, Random, Scoring } from '../engine';

/** What a dealer is told at the start of a move. */
export interface DealerInput {
  /** From −1, against the player, to 1. */
  readonly bias: number;
  readonly scoring: Scoring;
  readonly random: Random;
  /** Set where nobody reads the reasons, as in a simulation. The gems are the same. */
  readonly terse?: boolean;
}

/** Each color's chance in one hole. */
export type Odds = (hole: HoleView, bias: number) => number[];

interface Profile {
  readonly title: string;
  /** What it does to the player, in one line. */
  readonly blurb: string;
  readonly side: 'neutral' | 'against' | 'for' | 'bias';
}

/** A dealer gives either odds for one hole at a time, or a search over whole fills. */
export type DealerDefinition = Profile &
  (
    | { readonly odds: Odds }
    | { readonly search: (terms: DealerInput) => Dealer }
  );

/** Weights as chances that add up to 1. */
export function chances(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** An even chance for each of the colors with the highest score, and none for the rest. */
export function evenAmongBest(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return chances(scores.map((score) => (score === best ? 1 : 0)));
}
