import type { Board, Cell, Gem, Swap } from './board';
import type { Mark, Special } from './marks';
import type { Run } from './scan';

/** A special that a match earns, and where. */
export interface Reward {
  readonly special: Special;
  readonly cell: Cell;
}

/** Runs that share a cell. */
export interface Match {
  readonly color: Gem;
  readonly runs: readonly Run[];
  readonly cells: readonly Cell[];
  /** A match that holds a locked gem earns nothing. */
  readonly locked: boolean;
  readonly reward: Reward | null;
}

/** Two pieces that hit more for being swapped with each other. */
export interface Combination {
  readonly name:
    | 'stripe-stripe'
    | 'stripe-blast'
    | 'blast-blast'
    | 'prism-gem'
    | 'prism-stripe'
    | 'prism-blast'
    | 'prism-prism';
  readonly pair: Swap;
  readonly cells: readonly Cell[];
  /** The specials that it uses up, which do not fire on their own. */
  readonly spent: readonly Cell[];
  /** The color that was swapped with a prism. */
  readonly color?: Gem;
  /** The plain gems that first became stripes or blasts. */
  readonly converted: readonly { cell: Cell; mark: Mark }[];
}

/** One special going off. */
export interface Firing {
  readonly source: Cell;
  readonly special: Special | 'bomb';
  /** Runs, a combination and a bomb are wave 0. Each sets off the next. */
  readonly wave: number;
  /** All that it reaches, whether or not that was hit before. */
  readonly cells: readonly Cell[];
  /** The color that a prism takes, if one is left for it. */
  readonly color?: Gem;
}

/** What a hit did. A `cracked` stone is a crate, a `broken` crate a hole. */
export interface Hit {
  readonly cell: Cell;
  readonly effect: 'cleared' | 'unlocked' | 'cracked' | 'broken';
  /** The first wave to reach the cell. */
  readonly wave: number;
  readonly tookJelly: boolean;
}

/** An earned special in its cell. */
export interface Forged {
  readonly cell: Cell;
  readonly gem: Gem;
  readonly mark: Mark;
  /** The cells of its match, its own among them. */
  readonly from: readonly Cell[];
}

/** The steps that only the arcade rules take. */
export type ArcadeStep = { readonly board: Board } & (
  | { readonly kind: 'match'; readonly matches: readonly Match[] }
  | ({ readonly kind: 'combine' } & Combination)
  | ({ readonly kind: 'fire' } & Firing)
  | { readonly kind: 'forge'; readonly forged: readonly Forged[] }
  // The board is dead and no reshuffle helps, so the game ends.
  | { readonly kind: 'stuck' }
);
