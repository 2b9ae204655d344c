import { estimateMean, NO_SAMPLES, withWeighted, type Estimate, type RunningMean } from '.';

/** A ratio of two sums, such as all combos over all moves, where each game adds to both. */
export interface RunningRatio {
  readonly samples: number;
  /** The sum of the denominators. */
  readonly total: number;
  /** The first denominator. Weights are in this unit, so equal ones give the plain mean exactly. */
  readonly unit?: number;
  readonly byWeight: RunningMean;
  readonly bySquaredWeight: RunningMean;
}

export const NO_RATIOS: RunningRatio = {
  samples: 0,
  total: 0,
  byWeight: NO_SAMPLES,
  bySquaredWeight: NO_SAMPLES,
};

export function withRatio(before: RunningRatio, ratio: number, denominator: number): RunningRatio {
  const { unit = denominator } = before;
  const weight = denominator / unit;
  return {
    samples: before.samples + 1,
    total: before.total + denominator,
    unit,
    byWeight: withWeighted(before.byWeight, ratio, weight),
    bySquaredWeight: withWeighted(before.bySquaredWeight, ratio, weight ** 2),
  };
}

/** The ratio estimator: a t interval on how far each numerator is from what the ratio predicts. */
export function estimateRatio({
  samples,
  byWeight,
  bySquaredWeight: squared,
}: RunningRatio): Estimate {
  const { mean, count: weight } = byWeight;
  const residuals = squared.spread + squared.count * (squared.mean - mean) ** 2;
  return estimateMean({ count: samples, mean, spread: residuals / (weight / samples) ** 2 });
}
