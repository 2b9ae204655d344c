import type { Dealer, Random, Scoring } from '../engine';
import type { Wants } from '../search';
import type { DealerDefinition } from './definition';
import { createOwnDealer, type DealerFactory } from './ownCode';
import { dealForGoal } from './forGoal';
import { dealGemByGem } from './gemByGem';
import * as list from './list';

export { DealerFailed } from './ownCode';
export { Hole } from './gemByGem';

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

/** Who deals a move, and with what bias. `dealer` tells the three kinds apart. */
export type Dealing = BuiltInDealing | OwnDealing | RecordedDealing;

export interface BuiltInDealing {
  readonly dealer: DealerName;
  /** 0 for a dealer that has none. */
  readonly bias: number;
  /** What is left of a goal, where a director has `weighted` steer by it. */
  readonly wants?: Wants;
}

/** A dealer that someone typed in, or gave to the library. */
export interface OwnDealing {
  readonly dealer: 'own';
  readonly bias: number;
  /** The name of its file. */
  readonly name: string;
  /** A module's source, looked up by `name` when it is about to deal. No record keeps it. */
  readonly code?: string | DealerFactory;
}

/** A dealer of which a record keeps only a label. It cannot deal. */
export interface RecordedDealing {
  readonly dealer: 'recorded';
  readonly bias: number;
  readonly label: string;
}

export const FAIR: Dealing = { dealer: 'fair', bias: 0 };

/** A record's label for `weighted` with `wants`, which only its level can give back. */
export const FOR_GOAL = 'weighted-for-goal';

export const isBuiltIn = (dealing: Dealing): dealing is BuiltInDealing =>
  dealing.dealer !== 'own' && dealing.dealer !== 'recorded';

/** A built-in dealer's name, a file's name, or a record's label. */
export function dealerNameOf(dealing: Dealing): string {
  if (dealing.dealer === 'own') return dealing.name;
  return dealing.dealer === 'recorded' ? dealing.label : dealing.dealer;
}

export const hasBias = (dealer: DealerName): boolean =>
  DEALERS[dealer].side === 'bias';

/** Every dealer of one's own is given the bias. */
export const takesBias = (dealing: Dealing): boolean =>
  !isBuiltIn(dealing) || hasBias(dealing.dealer);

export function searches(dealer: DealerName): boolean {
  return 'search' in DEALERS[dealer];
}

export const dealingOf = (
  dealer: DealerName,
  bias = 0,
): BuiltInDealing => ({
  dealer,
  // Adding 0 turns −0 into 0.
  bias: hasBias(dealer) ? bias + 0 : 0,
});

export const ownDealing = (
  name: string,
  bias = 0,
  code?: OwnDealing['code'],
): OwnDealing => ({
  dealer: 'own',
  bias,
  name,
  ...(code !== undefined && { code }),
});

/** The slider is never dead: it hands over from a dealer that has no bias to one that has. */
export const withBias = (dealing: Dealing, bias: number): Dealing =>
  !isBuiltIn(dealing)
    ? { ...dealing, bias }
    : dealingOf(
        hasBias(dealing.dealer) ? dealing.dealer : 'weighted',
        bias,
      );

/** Nobody can vouch for an unknown dealer. */
export const isRigged = (dealing: Dealing): boolean =>
  isBuiltIn(dealing) && hasBias(dealing.dealer)
    ? dealing.bias !== 0
    : dealing.dealer !== 'fair';

/** A dealer for one move. A search's budget lasts as long as it does. */
export function createDealer(
  dealing: Dealing,
  scoring: Scoring,
  random: Random,
  terse = false,
): Dealer {
  const terms = { bias: dealing.bias, scoring, random, terse };
  if (dealing.dealer === 'recorded')
    return createOwnDealer(undefined, terms);
  if (dealing.dealer === 'own') return createOwnDealer(dealing.code, terms);
  const { dealer, wants } = dealing;
  const kind = DEALERS[dealer];
  if (wants) return (board) => dealForGoal(board, wants, terms);
  return 'odds' in kind
    ? (board) => dealGemByGem(board, kind.odds, terms)
    : kind.search(terms);
}
