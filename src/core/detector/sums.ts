import { range } from '../engine';
import type { DealtGem, OpenHole } from './dealtGems';
import { LOG_BOARD } from './logBoard';
import { EXAMPLE_DEALERS } from './sensitivity';
import { NAMED, PRIORS, STRENGTHS, TRAIT_NAMES, TRAITS } from './suspects';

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

export const noSums = (): Sums => sumsBy((name) => Array<number>(SUM_LENGTHS[name]).fill(0));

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
  for (const hole of dealtGems) {
    const { palette, gem } = hole;
    const dealt = palette.indexOf(gem);
    NAMED.forEach(({ odds }, i) => {
      sums.logs[i] += Math.log10(odds(hole)[dealt] * palette.length);
    });
    TRAITS.forEach(({ amounts: amountsIn, step }, trait) => {
      const amounts = amountsIn(hole);
      if (isLevel(amounts)) return;
      countTrait(sums, trait, amounts, dealt);
      const ratios = leaningRatios(amounts, step)[dealt];
      const first = NAMED.length + trait * ratios.length;
      for (let i = 0; i < ratios.length; i++) sums.logs[first + i] += Math.log10(ratios[i]);
    });
    EXAMPLE_DEALERS.forEach(({ odds }, i) => addExample(sums, i, odds(hole)));
  }
  return sums;
}

export const RATIO_COUNT = PRIORS.length + EXAMPLE_DEALERS.length;

/**
 * For each color: `soFar` times its chance over the fair one, under each suspect and then each
 * example dealer. A move has about 40 such holes, so this keeps to plain loops.
 */
export function ratiosIn(hole: OpenHole, soFar: readonly number[]): number[][] {
  const colors = hole.palette.length;
  const byColor = hole.palette.map(() => soFar.slice());
  function applyOdds(suspect: number, odds: readonly number[]): void {
    for (let color = 0; color < colors; color++) byColor[color][suspect] *= odds[color] * colors;
  }

  NAMED.forEach(({ odds }, i) => applyOdds(i, odds(hole)));
  TRAITS.forEach(({ amounts: amountsIn, step }, trait) => {
    const amounts = amountsIn(hole);
    if (isLevel(amounts)) return;
    const table = leaningRatios(amounts, step);
    const first = NAMED.length + trait * STRENGTHS.length;
    for (let color = 0; color < colors; color++) {
      const own = byColor[color];
      const ratios = table[color];
      for (let i = 0; i < ratios.length; i++) own[first + i] *= ratios[i];
    }
  });
  EXAMPLE_DEALERS.forEach(({ odds }, i) => applyOdds(PRIORS.length + i, odds(hole)));
  return byColor;
}

function isLevel(amounts: readonly number[]): boolean {
  for (let i = 1; i < amounts.length; i++) if (amounts[i] !== amounts[0]) return false;
  return true;
}

/**
 * Counts a gem whose outcome is taken as given, so that a fair dealer has `evenOdds` for the colors.
 * Whether it completed a run is a part of that outcome, and is not counted.
 */
export function countTraits(sums: Sums, hole: DealtGem, evenOdds: readonly number[]): void {
  TRAITS.forEach(({ amounts: amountsIn }, trait) => {
    const amounts = amountsIn(hole);
    if (TRAIT_NAMES[trait] !== 'runs' && !isLevel(amounts))
      countTrait(sums, trait, amounts, hole.palette.indexOf(hole.gem), evenOdds);
  });
}

function countTrait(
  sums: Sums,
  trait: number,
  amounts: readonly number[],
  dealt: number,
  evenOdds?: readonly number[],
): void {
  const colors = amounts.length;
  const total = amounts.reduce((sum, amount) => sum + amount);
  sums.holes[trait] += 1;
  sums.hits[trait] += Number(amounts[dealt] * colors > total);
  amounts.forEach((amount, color) => {
    if (amount * colors > total) sums.evenHits[trait] += evenOdds?.[color] ?? 1 / colors;
  });
}

/** For each color: a leaning's ratio at each strength. */
function leaningRatios(amounts: readonly number[], step?: number): (readonly number[])[] {
  const colors = amounts.length;
  if (!step) {
    const table = ALL_OR_NOTHING[colors][amounts.reduce((sum, each) => sum + each)];
    return amounts.map((own) => table[own]);
  }
  const weights = amounts.map((amount) => weightsOf((amount - amounts[0]) / step));
  const ratios = weights.map((own) => own.slice());
  for (let i = 0; i < STRENGTHS.length; i++) {
    let total = 0;
    for (let color = 0; color < colors; color++) total += weights[color][i];
    for (let color = 0; color < colors; color++) ratios[color][i] *= colors / total;
  }
  return ratios;
}

const knownWeights = new Map<number, readonly number[]>();

/** What so many steps of a trait multiply a chance by, at each strength. */
function weightsOf(steps: number): readonly number[] {
  const weights = knownWeights.get(steps) ?? STRENGTHS.map((factor) => factor ** steps);
  knownWeights.set(steps, weights);
  return weights;
}

/** By the number of colors, how many of them have the trait, and whether the dealt one has. */
const ALL_OR_NOTHING = range(LOG_BOARD.colors + 1).map((colors) =>
  range(colors).map((having) =>
    [0, 1].map((own) =>
      STRENGTHS.map((factor) => (colors * factor ** own) / (having * factor + colors - having)),
    ),
  ),
);

/** An example dealer has `odds` for some outcomes, which are even under a fair one unless `fair` says. */
export function addExample(
  sums: Sums,
  example: number,
  odds: readonly number[],
  fair?: readonly number[],
): void {
  let [mean, square] = [0, 0];
  odds.forEach((chance, i) => {
    const log = chance > 0 ? Math.log10(fair ? chance / fair[i] : chance * odds.length) : 0;
    mean += chance * log;
    square += chance * log * log;
  });
  sums.means[example] += mean;
  sums.variances[example] += Math.max(0, square - mean * mean);
}
