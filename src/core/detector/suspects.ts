import { DEALERS, dealingOf, type DealerName, type Dealing } from '../dealers';
import type { HoleView } from '../engine';

/** A way of dealing that the detector weighs against the fair one. */
export interface Suspect {
  readonly dealing: Dealing;
  /** It deals fairly one time in five, which also fits a search for the fewest moves. */
  readonly softened?: boolean;
  readonly odds: (hole: HoleView) => readonly number[];
}

function suspect(dealer: DealerName, bias = 0): Suspect {
  const kind = DEALERS[dealer];
  if (!('odds' in kind)) throw new TypeError('Only a gem-by-gem dealer has odds.');
  return { dealing: dealingOf(dealer, bias), odds: (hole) => kind.odds(hole, bias) };
}

const stingy = suspect('stingy');

/** Fixed in advance: that is what keeps false alarms at 1% or less. */
export const SUSPECTS: readonly Suspect[] = [
  stingy,
  {
    ...stingy,
    softened: true,
    odds: (hole) => stingy.odds(hole).map((chance) => 0.8 * chance + 0.2 / hole.gain.length),
  },
  suspect('generous'),
  ...[-1, -0.5, 0.25, 0.5, 0.75].map((bias) => suspect('dice', bias)),
  ...[-1, -0.5, 0.25, 0.5, 1].map((bias) => suspect('weighted', bias)),
];
