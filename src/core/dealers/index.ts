import type { Dealer, Random, Scoring } from '../engine';
import { fair } from './fair';

export const DEALERS = { fair };

export type DealerName = keyof typeof DEALERS;

/** Who deals a move. */
export interface Dealing {
  readonly dealer: DealerName;
}

export const FAIR: Dealing = { dealer: 'fair' };

/** A dealer for one move. */
export function hireDealer({ dealer }: Dealing, _scoring: Scoring, random: Random): Dealer {
  return DEALERS[dealer](random);
}
