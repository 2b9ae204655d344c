import { LIMITS, range } from '../engine';
import type { DealtGem } from './dealtGems';
import { NAMED, PRIORS, STRENGTHS, TRAITS } from './suspects';
import { EXAMPLE_DEALERS } from './sensitivity';

/** How long each list of `Sums` is. */
export const SUM_LENGTHS = {
  /** For each suspect: the base-10 logarithm of its likelihood ratio. */
  logs: PRIORS.length,
  /** For each trait: the holes in which the colors differed by it, */
  holes: TRAITS.length,
  /** the gems that had more of it than their hole's average, */
  hits: TRAITS.length,
  /** and how many of those a fair dealer would be expected to give. */
  evenHits: TRAITS.length,
  /** For each example dealer: the mean and the variance of its `logs`, had it dealt into these holes. */
  means: EXAMPLE_DEALERS.length,
  variances: EXAMPLE_DEALERS.length,
};

type SumName = keyof typeof SUM_LENGTHS;

/** All that the detector needs of some gems. It adds up over moves, and over games. */
export type Sums = Readonly<Record<SumName, number[]>>;

const SUM_NAMES = Object.keys(SUM_LENGTHS) as SumName[];

export const sumsBy = (list: (name: SumName) => number[]): Sums =>
  Object.fromEntries(SUM_NAMES.map((name) => [name, list(name)])) as Sums;

const noSums = (): Sums => sumsBy((name) => Array<number>(SUM_LENGTHS[name]).fill(0));

export function addUp(parts: readonly Sums[]): Sums {
  const total = noSums();
  for (const name of SUM_NAMES) {
    const into = total[name];
    for (const { [name]: values } of parts)
      for (let i = 0; i < into.length; i++) into[i] += values[i];
  }
  return total;
}

export function sumsOf(dealtGems: readonly DealtGem[]): Sums {
  const sums = noSums();
  for (const dealtGem of dealtGems) {
    const { palette, gem } = dealtGem;
    const dealt = palette.indexOf(gem);
    NAMED.forEach(({ odds }, i) => {
      sums.logs[i] += Math.log10(odds(dealtGem)[dealt] * palette.length);
    });
    TRAITS.forEach(({ amounts }, i) => addTrait(sums, i, amounts(dealtGem), dealt));
    EXAMPLE_DEALERS.forEach(({ odds }, i) => addExample(sums, i, odds(dealtGem)));
  }
  return sums;
}

function addTrait(sums: Sums, trait: number, amounts: readonly number[], dealt: number): void {
  const colors = amounts.length;
  const own = amounts[dealt];
  let [total, differs] = [0, false];
  for (const amount of amounts) {
    total += amount;
    differs ||= amount !== own;
  }
  if (!differs) return;

  sums.holes[trait] += 1;
  sums.hits[trait] += Number(own * colors > total);
  for (const amount of amounts) if (amount * colors > total) sums.evenHits[trait] += 1 / colors;

  const logs = leaningLogs(amounts, own, TRAITS[trait].step);
  const first = NAMED.length + trait * logs.length;
  for (let i = 0; i < logs.length; i++) sums.logs[first + i] += logs[i];
}

/** A leaning's log ratio at each strength, for a gem that has `own` of a trait. */
function leaningLogs(amounts: readonly number[], own: number, step?: number): readonly number[] {
  const colors = amounts.length;
  if (!step) return ALL_OR_NOTHING[colors][amounts.reduce((sum, each) => sum + each)][own];
  return TILTS.map((tilt) => {
    let weights = 0;
    for (const amount of amounts)
      weights += amount === own ? 1 : Math.exp((tilt * (amount - own)) / step);
    return Math.log10(colors / weights);
  });
}

const TILTS = STRENGTHS.map(Math.log);

/** By the number of colors, how many of them have the trait, and whether the dealt one has. */
const ALL_OR_NOTHING = range(LIMITS.colors.max + 1).map((colors) =>
  range(colors).map((having) => {
    const amounts = range(colors).map((color) => Number(color < having));
    return [0, 1].map((own) => leaningLogs(amounts, own, 1));
  }),
);

function addExample(sums: Sums, example: number, odds: readonly number[]): void {
  let [mean, square] = [0, 0];
  for (const chance of odds) {
    const log = chance > 0 ? Math.log10(chance * odds.length) : 0;
    mean += chance * log;
    square += chance * log * log;
  }
  sums.means[example] += mean;
  sums.variances[example] += Math.max(0, square - mean * mean);
}
