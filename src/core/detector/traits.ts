import { COLOR_NAMES } from '../engine';
import type { Sighting } from './sighting';

interface Trait {
  /** How much of it each color would have in a hole, as a whole number. */
  readonly amounts: (sighting: Sighting) => readonly number[];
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
