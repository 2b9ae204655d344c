import type { Board, Gem } from './board';

/** Chooses the gems for a dropped board's holes. `link` numbers the clear that made them. */
export type Dealer = (board: Board, link: number) => Deal;

export interface Deal {
  /** In filling order. */
  readonly gems: readonly Gem[];
  readonly reasons: Reasons;
}

/** Why these gems: as data, which the views put into words. */
export type Reasons = { readonly kind: 'even' } | { readonly kind: 'failsafe' };
