import type { RulesetName } from '../engine';
import arcadeSpecs from './arcade.json' with { type: 'json' };
import { LEVELS } from './classic';
import { levelId, type Level } from './level';
import { parseLevelSpec } from './spec';

let arcade: readonly Level[] | undefined;

/** The built-in levels, in order. */
export const CAMPAIGNS: Readonly<Record<RulesetName, readonly Level[]>> = {
  // Read on first use, so that importing this file parses no layout.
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

export const campaignOf = ({ rules }: Level): RulesetName => rules.ruleset ?? 'classic';

/** The best result of each level, by its id. */
export type Stars = Readonly<Record<string, number>>;

export const starsAt = (stars: Stars, level: Level): number => stars[levelId(level) ?? ''] ?? 0;

export const starsIn = (stars: Stars, campaign: RulesetName): number =>
  CAMPAIGNS[campaign].reduce((sum, level) => sum + starsAt(stars, level), 0);

/** The one after a built-in level, unless that ends its campaign. */
export const levelAfter = (level: Level): Level | undefined =>
  level.number > 0 ? CAMPAIGNS[campaignOf(level)].at(level.number) : undefined;

/** The arcade campaign, unless all that the player has done is in the classic one. */
export function homeCampaign(stars: Stars, underWay: readonly Level[]): RulesetName {
  const isBegun = (campaign: RulesetName): boolean =>
    starsIn(stars, campaign) > 0 ||
    underWay.some((level) => level.number > 0 && campaignOf(level) === campaign);
  return isBegun('classic') && !isBegun('arcade') ? 'classic' : 'arcade';
}

export const CHAPTER_LENGTH = 10;

/** From 0. Only the arcade campaign has chapters. */
export const chapterOf = (level: Level): number | undefined =>
  level.number > 0 && campaignOf(level) === 'arcade'
    ? Math.floor((level.number - 1) / CHAPTER_LENGTH)
    : undefined;

export const endsChapter = (level: Level): boolean =>
  chapterOf(level) !== undefined && level.number % CHAPTER_LENGTH === 0;
