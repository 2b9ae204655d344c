import type { Board, Gem } from './board';

/** Chooses the gems for a dropped board's holes. `link` numbers the clear that made them. */
export type Dealer = (board: Board, link: number) => Deal;

export interface Deal {
  /** In filling order. */
  readonly gems: readonly Gem[];
  readonly reasons: Reasons;
}

/** Why these gems: as data, which the views put into words. */
export type Reasons =
  | {
      readonly kind: 'gem-by-gem';
      readonly hands: readonly Hand[];
      /** Set where a search left this deal to a simpler dealer. */
      readonly insteadOfSearch?: 'out-of-budget' | 'by-chance';
    }
  | SearchReasons
  | { readonly kind: 'failsafe' }
  | { readonly kind: 'recorded' };

/** What a dealer sees in one hole. Each list has one entry per color. */
export interface HoleView {
  /** How many more gems would stand in runs. */
  readonly gain: readonly number[];
  /** How many legal swaps the board would have. */
  readonly moves: readonly number[];
}

export interface Hand extends HoleView {
  readonly odds: readonly number[];
}

export interface SearchReasons {
  readonly kind: 'search';
  readonly goal: 'fewest-moves' | 'fewest-points' | 'most-points';
  /** The winner, and then a few of the fills that lost to it. */
  readonly compared: readonly Candidate[];
  /** How many boards the search looked at. */
  readonly nodes: number;
  /** Whether every fill of these holes was accounted for, and not just a sample. */
  readonly exhaustive: boolean;
  /** False if the move's budget ran out first. The winner is then only the best so far. */
  readonly finished: boolean;
}

export interface Candidate {
  /** In filling order. It is short of the holes where the search gave up on it early. */
  readonly gems: readonly Gem[];
  readonly value: number;
}
