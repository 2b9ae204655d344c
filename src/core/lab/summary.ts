import { NO_RATIOS, withRatio, type RunningRatio } from '../statistics/ratio';
import { MEASURES } from './measures';
import type { Outcome } from './scenario';

export interface Bin {
  /** The bin holds values from here up to but without `to`. */
  readonly from: number;
  readonly to: number;
  readonly count: number;
  /** The number of the first game that fell in it. */
  readonly example: number;
}

/** Whole numbers up to 100, and two significant digits beyond, so there are never many bins. */
const widthAt = (value: number): number =>
  value < 100 ? 1 : 10 ** (Math.floor(Math.log10(value)) - 1);

/** Any number of games, in constant memory. Games must be added in order of their number. */
export class Summary {
  games = 0;
  readonly means = new Map<string, RunningRatio>();
  readonly #bins = new Map<string, Map<number, { count: number; example: number }>>();

  add({ moves, values, samples }: Outcome): void {
    for (const name in values) {
      const before = this.means.get(name) ?? NO_RATIOS;
      const value = values[name];
      const over = MEASURES[name].perMove ? moves : 1;
      this.means.set(name, Number.isNaN(value) ? before : withRatio(before, value, over));
    }
    for (const name in samples) {
      const bins = this.#bins.get(name) ?? new Map<number, { count: number; example: number }>();
      this.#bins.set(name, bins);
      for (const value of samples[name]) {
        const from = value - (value % widthAt(value));
        const bin = bins.get(from);
        if (bin) bin.count += 1;
        else bins.set(from, { count: 1, example: this.games });
      }
    }
    this.games += 1;
  }

  distributions(): Record<string, Bin[]> {
    const sorted = [...this.#bins].map(([name, bins]) => [
      name,
      [...bins]
        .map(([from, bin]) => ({ from, to: from + widthAt(from), ...bin }))
        .sort((a, b) => a.from - b.from),
    ]);
    return Object.fromEntries(sorted);
  }
}

/** The bin in which this share of all values is reached. */
export function quantileBin(bins: readonly Bin[], share: number): Bin | undefined {
  let left = share * bins.reduce((sum, { count }) => sum + count, 0);
  return bins.find(({ count }) => (left -= count) <= 0);
}
