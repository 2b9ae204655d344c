/** A mean with its 95% interval. One sample has no interval, and its ends are then NaN. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

/** Enough about a series of numbers to estimate its mean, in constant memory. */
export interface RunningMean {
  readonly count: number;
  readonly mean: number;
  /** The sum of squared distances from the mean. */
  readonly spread: number;
}

export const NO_SAMPLES: RunningMean = { count: 0, mean: 0, spread: 0 };

const Z = 1.959964;

/** Welford's update. A sample with a weight counts as that many. */
export function withWeighted(before: RunningMean, value: number, weight: number): RunningMean {
  const count = before.count + weight;
  const gap = weight * (value - before.mean);
  const mean = before.mean + gap / count;
  return { count, mean, spread: before.spread + gap * (value - mean) };
}

export const withSample = (before: RunningMean, value: number): RunningMean =>
  withWeighted(before, value, 1);

/** Student's t interval. */
export function estimateMean({ count, mean, spread }: RunningMean): Estimate {
  if (count < 2) return { mean: count === 0 ? NaN : mean, low: NaN, high: NaN };
  const margin = tQuantile(count - 1) * Math.sqrt(spread / (count - 1) / count);
  return { mean, low: mean - margin, high: mean + margin };
}

/** The 97.5th percentile: from a table where the series in 1 / freedom is too rough. */
function tQuantile(freedom: number): number {
  const table = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447];
  return table[freedom - 1] ?? Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.5558 / freedom ** 3;
}

/** Wilson's interval, which holds near 0 and 1 too. */
export function estimateShare(hits: number, count: number): Estimate {
  const mean = hits / count;
  const center = (hits + Z ** 2 / 2) / (count + Z ** 2);
  const margin = (Z * Math.sqrt(hits * (1 - mean) + Z ** 2 / 4)) / (count + Z ** 2);
  return { mean, low: Math.max(0, center - margin), high: Math.min(1, center + margin) };
}
