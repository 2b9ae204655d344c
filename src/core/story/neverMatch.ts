import type { Gem, Gems } from '../engine';

/** Chooses the gem for one hole. */
export type GemPicker = (
  colors: Gems,
  wouldMatch: (color: Gem) => boolean,
  anyOf: (colors: Gems) => Gem,
) => Gem;

// The story shows this body as it stands, on a narrow screen.
// prettier-ignore
export const neverMatch: GemPicker = (colors, wouldMatch, anyOf) => {
  const safe = colors.filter(
    (color) => !wouldMatch(color));
  return anyOf(safe);
};
