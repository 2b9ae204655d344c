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

export function dealerTitle(dealing: Dealing): string {
  if (isBuiltIn(dealing)) return DEALERS[dealing.dealer].title;
  const name = withoutStamp(dealerNameOf(dealing));
  return name === FOR_GOAL ? DEALERS.weighted.title : quoted(name);
}

/** A dealer and its exact bias, for tables and the workshop: “Weighted +0.1”. */
export function dealingName(dealing: Dealing): string {
  const { bias } = dealing;
  const showsBias = isBuiltIn(dealing) ? hasBias(dealing.dealer) : bias !== 0;
  return dealerTitle(dealing) + (showsBias ? ` ${signed(bias)}` : '');
}

/** A dealer and its bias for a player, with no number: “Weighted, a little for you”. */
export function describeDealing(dealing: Dealing): string {
  if (!isRigged(dealing)) return DEALERS.fair.title;
  const { bias } = dealing;
  return dealerTitle(dealing) + (bias === 0 ? '' : `, ${describeBias(bias)}`);
}

export function describeBias(bias: number): string {
  if (bias === 0) return 'fair';
  const strength = Math.abs(bias) < 0.35 ? 'a little ' : Math.abs(bias) > 0.7 ? 'strongly ' : '';
  return `${strength}${bias > 0 ? 'for' : 'against'} you`;
}

/** Whose side a dealer is on. */
export function leaningOf(dealing: Dealing): 'against' | 'for' | 'plain' {
  if (!isRigged(dealing) || !isBuiltIn(dealing)) return 'plain';
  return dealing.bias < 0 || DEALERS[dealing.dealer].side === 'against' ? 'against' : 'for';
}
