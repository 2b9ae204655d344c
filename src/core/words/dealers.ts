import {
  dealerNameOf,
  DEALERS,
  FOR_GOAL,
  hasBias,
  isBuiltIn,
  isRigged,
  type Dealing,
} from '../dealers';
import { quoted, withoutStamp } from '../formats';
import { signed } from './numbers';

export function dealingName(dealing: Dealing): string {
  const { bias } = dealing;
  if (!isBuiltIn(dealing)) {
    const name = withoutStamp(dealerNameOf(dealing));
    if (name === FOR_GOAL) return `${DEALERS.weighted.title} ${signed(bias)}`;
    return quoted(name) + (bias ? ` ${signed(bias)}` : '');
  }
  const { title } = DEALERS[dealing.dealer];
  return hasBias(dealing.dealer) ? `${title} ${signed(bias)}` : title;
}

/** Whose side a dealer is on. */
export function leaningOf(dealing: Dealing): 'against' | 'for' | 'plain' {
  if (!isRigged(dealing) || !isBuiltIn(dealing)) return 'plain';
  return dealing.bias < 0 || DEALERS[dealing.dealer].side === 'against' ? 'against' : 'for';
}
