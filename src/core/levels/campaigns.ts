import type { RulesetName } from '../engine';
import arcadeSpecs from './arcade.json' with { type: 'json' };
import { LEVELS } from './classic';
import { levelId, type Level } from './level';
import { parseLevelSpec } from './spec';

let arcade: readonly Level[] | undefined;

/** The built-in levels, in order. */
export const CAMPAIGNS: Readonly<Record<RulesetName, readonly Level[]>> = {
  // Read on first use, because a layout needs the arcade rules, which load on demand.
  get arcade() {
    return (arcade ??= arcadeSpecs.map((spec, i) => ({ ...parseLevelSpec(spec), number: i + 1 })));
  },
  classic: LEVELS,
};

/** The level of an id, however it is typed: `arcade-3`, `Arcade 3`, `11`. */
export function findLevel(id: string): Level | undefined {
  const [, isArcade, number] = /^(arcade\W*)?(\d+)$/i.exec(id.trim()) ?? [];
  return CAMPAIGNS[isArcade ? 'arcade' : 'classic'][Number(number) - 1];
}

export const idsOf = (campaign: RulesetName): string[] =>
  CAMPAIGNS[campaign].flatMap((level) => levelId(level) ?? []);
