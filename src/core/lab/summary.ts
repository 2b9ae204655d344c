import type { Played } from './playOut';
import { estimateMean, NO_MOMENTS, withSample, type Estimate, type Moments } from './statistics';

export const METRICS = [
  'score',
  'linksPerMove',
  'gemsPerMove',
  'comboRate',
  'legalMoves',
  'reshuffleRate',
] as const;

export type Metric = (typeof METRICS)[number];

/** One game, as the few numbers that are kept of it. */
export type Outcome = Record<Metric, number>;

/** Any number of games, in constant memory. */
export type Summary = Record<Metric, Moments>;

const perMetric = <T>(value: (metric: Metric) => T): Record<Metric, T> =>
  Object.fromEntries(METRICS.map((metric) => [metric, value(metric)])) as Record<Metric, T>;

export const NO_GAMES: Summary = perMetric(() => NO_MOMENTS);

export function outcomeOf({ game: { tally, turns }, legalMoves }: Played): Outcome {
  const moves = turns.length;
  return {
    score: tally.score,
    linksPerMove: tally.links / moves,
    gemsPerMove: tally.gems / moves,
    comboRate: tally.combos / moves,
    legalMoves: legalMoves / moves,
    reshuffleRate: turns.filter(({ reshuffle }) => reshuffle).length / moves,
  };
}

export const withOutcome = (summary: Summary, outcome: Outcome): Summary =>
  perMetric((metric) => withSample(summary[metric], outcome[metric]));

export const estimatesOf = (summary: Summary): Record<Metric, Estimate> =>
  perMetric((metric) => estimateMean(summary[metric]));
