import { dealingOf, FAIR, type Dealing } from '../dealers';
import type { Reasons } from '../engine';

/** Who really chose a fill's gems: a dealer that searches hands some fills to a simpler one. */
export function dealerOf(reasons: Reasons, hired: Dealing): Dealing {
  if (reasons.kind !== 'gem-by-gem' || !reasons.insteadOfSearch) return hired;
  if (reasons.insteadOfSearch === 'by-chance') return FAIR;
  return dealingOf(hired.bias > 0 ? 'generous' : 'stingy');
}
