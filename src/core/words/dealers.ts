import { DEALERS, FOR_GOAL, hasBias, isRigged, type Dealing } from '../dealers';
import { quoted, withoutStamp } from '../formats';
import { signed } from './numbers';

export function dealingName({ dealer, bias, label }: Dealing): string {
  if (label === FOR_GOAL) return `${DEALERS.weighted.title} ${signed(bias)}`;
  if (label) return quoted(withoutStamp(label)) + (bias ? ` ${signed(bias)}` : '');
  const { title } = DEALERS[dealer];
  return hasBias(dealer) ? `${title} ${signed(bias)}` : title;
}

/** Whose side a dealer is on. */
export function leaningOf(dealing: Dealing): 'against' | 'for' | 'plain' {
  if (!isRigged(dealing) || dealing.label) return 'plain';
  return dealing.bias < 0 || DEALERS[dealing.dealer].side === 'against' ? 'against' : 'for';
}
