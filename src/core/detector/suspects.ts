import { DEALERS, dealingOf, type DealerName, type BuiltInDealing } from '../dealers';
import { COLOR_NAMES, type HoleView } from '../engine';
import type { OpenHole } from './dealtGems';

interface Trait {
  /** How much of it each color would have in a hole, as a whole number. */
  readonly amounts: (hole: OpenHole) => readonly number[];
  /** The amount that makes one step. Without it, a color has the trait (1) or has not (0). */
  readonly step?: number;
}

const equalTo = (values: readonly number[], wanted: number): number[] =>
  values.map((value) => Number(value === wanted));

const GENERAL = {
  runs: { amounts: ({ gain }) => gain.map((gems) => Number(gems > 0)) },
  swaps: { amounts: ({ moves }) => moves, step: 1 },
  rarest: { amounts: ({ counts }) => equalTo(counts, Math.min(...counts)) },
  commonest: { amounts: ({ counts }) => equalTo(counts, Math.max(...counts)) },
  count: { amounts: ({ counts }) => counts, step: 3 },
  previous: { amounts: ({ palette, previous }) => equalTo(palette, previous) },
  below: { amounts: ({ palette, below }) => equalTo(palette, below) },
  beside: { amounts: ({ palette, beside }) => palette.map((gem) => Number(beside.includes(gem))) },
} satisfies Record<string, Trait>;

export type ColorName = (typeof COLOR_NAMES)[number];
export type TraitName = keyof typeof GENERAL | ColorName;

/** What a dealer of any game might lean toward, or away from. */
export const TRAITS: readonly Trait[] = [
  ...Object.values(GENERAL),
  ...COLOR_NAMES.map((_, gem): Trait => ({ amounts: ({ palette }) => equalTo(palette, gem) })),
];

export const TRAIT_NAMES = [...Object.keys(GENERAL), ...COLOR_NAMES] as readonly TraitName[];

export const isColor = (trait: TraitName): trait is ColorName => !(trait in GENERAL);

/** One of our own dealers, as the detector weighs it against the fair one. */
export interface NamedSuspect {
  readonly dealing: BuiltInDealing;
  /** It deals fairly one time in five, which also fits a search for the fewest moves. */
  readonly softened?: boolean;
  readonly odds: (hole: HoleView) => readonly number[];
}

function named(dealer: DealerName, bias = 0): NamedSuspect {
  const kind = DEALERS[dealer];
  if (!('odds' in kind)) throw new TypeError('Only a gem-by-gem dealer has odds.');
  return { dealing: dealingOf(dealer, bias), odds: (hole) => kind.odds(hole, bias) };
}

/** These dealers look only at the gains, and few lists of gains ever occur. */
function byGain(dealer: DealerName, bias?: number): NamedSuspect {
  const { dealing, odds } = named(dealer, bias);
  const known = new Map<number, readonly number[]>();
  function knownOdds(hole: HoleView): readonly number[] {
    const key = hole.gain.reduce((digits, gems) => digits * 16 + gems, 1);
    if (!known.has(key)) known.set(key, odds(hole));
    return known.get(key) as readonly number[];
  }
  return { dealing, odds: knownOdds };
}

const stingy = named('stingy');

export const NAMED: readonly NamedSuspect[] = [
  stingy,
  {
    ...stingy,
    softened: true,
    odds: (hole) => stingy.odds(hole).map((chance) => 0.8 * chance + 0.2 / hole.gain.length),
  },
  byGain('generous'),
  ...[-1, -0.5, 0.25, 0.5, 0.75].map((bias) => byGain('dice', bias)),
  ...[-1, -0.5, 0.25, 0.5, 1].map((bias) => byGain('weighted', bias)),
];

/** A leaning multiplies a color's chance by one of these for each step of its trait. */
export const STRENGTHS = [Math.SQRT2, 2, 4, 16].flatMap((factor) => [factor, 1 / factor]);

export const LEANINGS = TRAIT_NAMES.flatMap((trait) =>
  STRENGTHS.map((factor) => ({ trait, factor })),
);

/** The single colors together count as much as two other traits. */
const shares = LEANINGS.map(({ trait }) => (isColor(trait) ? 2 / COLOR_NAMES.length : 1));
const allShares = shares.reduce((sum, share) => sum + share);

/**
 * The base-10 logarithm of each suspect's share of the evidence: half for the named dealers, and
 * then half for the leanings. Fixed in advance, which is what keeps false alarms at 1% or less.
 * Stored pools depend on this order.
 */
export const PRIORS: readonly number[] = [
  ...NAMED.map(() => 1 / NAMED.length),
  ...shares.map((share) => share / allShares),
].map((share) => Math.log10(share / 2));
