import { DEALER_NAMES, dealingOf, hasBias, type Dealing } from '../dealers';
import { decimalNumber, oneOf, readField } from './values';

export const DEALING_FIELDS = ['dealer', 'bias'] as const;

export type DealingFields = Partial<Record<(typeof DEALING_FIELDS)[number], string>>;

/** A bias alone means `weighted`. */
export function parseDealing(fields: DealingFields): Dealing {
  const bias = readField(fields, 'bias', decimalNumber({ min: -1, max: 1 }));
  const dealer = readField(fields, 'dealer', oneOf(DEALER_NAMES));
  return dealingOf(dealer ?? (bias === undefined ? 'fair' : 'weighted'), bias);
}

export function makeDealingFields({ dealer, bias }: Dealing): DealingFields {
  if (dealer === 'fair') return {};
  return hasBias(dealer) ? { dealer, bias: String(bias) } : { dealer };
}
