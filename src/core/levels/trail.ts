import type { RulesetName } from '../engine';
import { CAMPAIGNS } from './campaigns';
import type { Career } from './career';
import { levelId, type Level } from './level';

export const campaignOf = ({ rules }: Level): RulesetName => rules.ruleset ?? 'classic';

export const starsAt = (stars: Career['stars'], level: Level): number =>
  stars[levelId(level) ?? ''] ?? 0;

export const starsIn = (stars: Career['stars'], campaign: RulesetName): number =>
  CAMPAIGNS[campaign].reduce((sum, level) => sum + starsAt(stars, level), 0);

/** The one after a built-in level, unless that ends its campaign. */
export const levelAfter = (level: Level): Level | undefined =>
  level.number > 0 ? CAMPAIGNS[campaignOf(level)].at(level.number) : undefined;

/** The arcade campaign, unless all that the player has done is in the classic one. */
export function homeCampaign(stars: Career['stars'], underWay: readonly Level[]): RulesetName {
  const isBegun = (campaign: RulesetName): boolean =>
    starsIn(stars, campaign) > 0 ||
    underWay.some((level) => level.number > 0 && campaignOf(level) === campaign);
  return isBegun('classic') && !isBegun('arcade') ? 'classic' : 'arcade';
}
