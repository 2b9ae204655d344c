import type { Dealer, Random, Scoring } from '../engine';
import type { Wants } from '../search';
import type { DealerDefinition } from './definition';
import { hireForeign, type Hire } from './foreign';
import { dealForGoal } from './forGoal';
import { dealGemByGem } from './gemByGem';
import * as list from './list';

export { DealerFailed } from './foreign';
export { Hole } from './gemByGem';
export type { DealerDefinition, Odds } from './definition';

export type DealerName = keyof typeof list;

export const DEALERS: Readonly<Record<DealerName, DealerDefinition>> = list;

export const SIDES = ['neutral', 'against', 'for', 'bias'] as const;

/** Side by side, and within a side the gem-by-gem dealers first. */
export const DEALER_NAMES: readonly DealerName[] = SIDES.flatMap((side) =>
  (Object.keys(list) as DealerName[])
    .filter((name) => DEALERS[name].side === side)
    .sort(
      (a, b) =>
        Number(searches(a)) - Number(searches(b)) || (a < b ? -1 : 1),
    ),
);

/** Who deals a move. The bias is 0 for a dealer that has none. */
export interface Dealing {
  readonly dealer: DealerName;
  readonly bias: number;
  /** What is left of a goal, where a director has `weighted` steer by it. */
  readonly wants?: Wants;
  /** A record's name for a dealer that is not one of ours. */
  readonly label?: string;
  /** How such a dealer deals: by a function, or by a module's source. No record keeps it. */
  readonly own?: Hire | string;
}

export const FAIR: Dealing = { dealer: 'fair', bias: 0 };

/** A record's label for `weighted` with `wants`, which only its level can give back. */
export const FOR_GOAL = 'weighted-for-goal';

export const hasBias = (dealer: DealerName): boolean =>
  DEALERS[dealer].side === 'bias';

/** Every dealer of one's own is given the bias. */
export const takesBias = ({ dealer, label }: Dealing): boolean =>
  label !== undefined || hasBias(dealer);

export function searches(dealer: DealerName): boolean {
  return 'search' in DEALERS[dealer];
}

export const dealingOf = (dealer: DealerName, bias = 0): Dealing => ({
  dealer,
  // Adding 0 turns −0 into 0.
  bias: hasBias(dealer) ? bias + 0 : 0,
});

/** The slider is never dead: it hands over from a dealer that has no bias to one that has. */
export const withBias = (dealing: Dealing, bias: number): Dealing =>
  dealing.label
    ? { ...dealing, bias }
    : dealingOf(
        hasBias(dealing.dealer) ? dealing.dealer : 'weighted',
        bias,
      );

/** Nobody can vouch for an unknown dealer. */
export const isRigged = ({ dealer, bias, label }: Dealing): boolean =>
  hasBias(dealer) ? bias !== 0 : dealer !== 'fair' || label !== undefined;

/** A dealer for one move. A search's budget lasts as long as it does. */
export function createDealer(
  { dealer, bias, wants, label, own }: Dealing,
  scoring: Scoring,
  random: Random,
  terse = false,
): Dealer {
  const kind = DEALERS[dealer];
  const terms = { bias, scoring, random, terse };
  if (label) return hireForeign(own, terms);
  if (wants) return (board) => dealForGoal(board, wants, terms);
  return 'odds' in kind
    ? (board) => dealGemByGem(board, kind.odds, terms)
    : kind.search(terms);
}
