import {
  DEALER_NAMES,
  dealerNameOf,
  dealingOf,
  isBuiltIn,
  ownDealing,
  takesBias,
  type Dealing,
} from '../dealers';
import { decimalNumber, oneOf, readField } from './values';

export const DEALING_FIELDS = ['dealer', 'bias'] as const;

export type DealingFields = Partial<Record<(typeof DEALING_FIELDS)[number], string>>;

/** A dealer of one's own is known by the name of its file, in the page too. */
export const isDealerFile = (name: string): boolean => /\.m?js$/i.test(name);

/** The label of a move that one dealt adds a stamp of its code: `miser.js #3fa2c1`. */
export const withoutStamp = (label: string): string => label.replace(/ #[\da-f]{6}$/, '');

/** A bias alone means `weighted`. */
export function parseDealing(fields: DealingFields): Dealing {
  const bias = readField(fields, 'bias', decimalNumber({ min: -1, max: 1 }));
  const name = fields.dealer?.trim() ?? '';
  if (isDealerFile(name)) return ownDealing(name, bias || 0);
  const dealer = readField(fields, 'dealer', oneOf(DEALER_NAMES));
  return dealingOf(dealer ?? (bias === undefined ? 'fair' : 'weighted'), bias);
}

export function makeDealingFields(dealing: Dealing): DealingFields {
  const dealer = withoutStamp(dealerNameOf(dealing));
  if (dealer === 'fair' || !(isBuiltIn(dealing) || isDealerFile(dealer))) return {};
  return takesBias(dealing) ? { dealer, bias: String(dealing.bias) } : { dealer };
}
