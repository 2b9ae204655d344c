import { DEALERS, type Dealing } from '../dealers';
import { indexOfMost } from './logarithms';
import type { Sums } from './sums';
import { LEANINGS, NAMED, PRIORS } from './suspects';
import { TRAIT_NAMES, type TraitName } from './traits';

/** How often the dealt gem had more of a trait than its hole's average. */
export interface Leaning {
  readonly trait: TraitName;
  /** The holes in which the colors differed by that trait. */
  readonly holes: number;
  readonly share: number;
  /** The share that an even dealer would be expected to have. */
  readonly even: number;
}

/** What best explains some gems. */
export interface Finding {
  /** The best fit among our own dealers, however poor. */
  readonly likeliest: Dealing & { readonly softened: boolean };
  /** Whether that dealer fits better than every leaning. */
  readonly named: boolean;
  readonly leaning: Leaning | null;
  /** Whom the gems served. A leaning on colors or neighbors takes no side. */
  readonly side: 'against' | 'for' | null;
}

/** Each suspect's weight, as a logarithm. */
export const fitsOf = ({ logs }: Sums): number[] => logs.map((log, i) => log + PRIORS[i]);

export function findingOf(sums: Sums): Finding {
  const fits = fitsOf(sums);
  const { dealing, softened = false } = NAMED[indexOfMost(fits.slice(0, NAMED.length))];
  const named = indexOfMost(fits) < NAMED.length;
  const leaning = leaningOf(sums, fits.slice(NAMED.length));
  const helps = named
    ? DEALERS[dealing.dealer].side === 'for' || dealing.bias > 0
    : leaning && ['runs', 'swaps'].includes(leaning.trait)
      ? leaning.share > leaning.even
      : null;
  const side = helps === null ? null : helps ? 'for' : 'against';
  return { likeliest: { ...dealing, softened }, named, leaning, side };
}

/** The best fit among the leanings whose direction the plain count bears out. */
function leaningOf({ holes, hits, evenHits }: Sums, fits: readonly number[]): Leaning | null {
  const borneOut = LEANINGS.map(({ trait, factor }, i) => {
    const at = TRAIT_NAMES.indexOf(trait);
    return (hits[at] - evenHits[at]) * (factor - 1) > 0 ? fits[i] : -Infinity;
  });
  const best = indexOfMost(borneOut);
  if (borneOut[best] === -Infinity) return null;
  const { trait } = LEANINGS[best];
  const at = TRAIT_NAMES.indexOf(trait);
  return { trait, holes: holes[at], share: hits[at] / holes[at], even: evenHits[at] / holes[at] };
}
