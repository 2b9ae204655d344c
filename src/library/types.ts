/** A cell's place: 0 at the top left, counting along each row. */
export type Cell = number;

export type Swap = readonly [Cell, Cell];

/** The type of the exported `arcade`. Importing that is what brings its rules into a bundle. */
export type Arcade = 'arcade' & { readonly imported: true };

export interface Board {
  readonly cols: number;
  readonly rows: number;
  readonly colors: number;
  /** One per cell: a color from 0 up, or −1 hole, −2 prism, −3 gap, −4 crate, −5 stone. */
  readonly gems: readonly number[];
  /** Only an arcade board has this, and the two lists below, with one entry per cell. */
  readonly ruleset?: 'classic' | 'arcade';
  readonly marks?: readonly ('plain' | 'across' | 'down' | 'blast' | 'lock')[];
  readonly jelly?: readonly number[];
}

export interface BoardOptions {
  readonly ruleset?: 'classic' | Arcade;
  /** From 4 to 7. The default is 6, or as many as a board's text needs. */
  readonly colors?: number;
}

export interface GameOptions extends BoardOptions {
  /** The same seed and the same swaps give the same game, here and in the app. */
  readonly seed: string | number;
  /** From 5 to 10. The default is 8. */
  readonly cols?: number;
  readonly rows?: number;
  /** With `cascade`, the default, a gem is worth its link's number. With `flat` it is worth 1. */
  readonly scoring?: 'cascade' | 'flat';
  /** To start from, with its holes dealt. It sets the size, the colors and the ruleset. */
  readonly board?: Board;
}

/** A game never changes, so an earlier one is an undo. */
export interface Game {
  readonly board: Board;
  readonly score: number;
  readonly movesMade: number;
  /** No swap is legal and no reshuffle helps. Only an arcade board can come to this. */
  readonly stuck: boolean;
}

/** One thing to animate, with the board that it leaves. */
export type Diff = { readonly board: Board } & (
  | { readonly kind: 'swap' | 'refuse'; readonly pair: Swap }
  | {
      readonly kind: 'link';
      /** Its place in the cascade, from 1. */
      readonly link: number;
      readonly points: number;
      readonly cleared: readonly Cell[];
      readonly fallen: readonly { readonly from: Cell; readonly to: Cell }[];
      readonly spawned: readonly { readonly cell: Cell; readonly gem: number }[];
    }
  | {
      readonly kind: 'reshuffle';
      /** For each cell, where its gem came from. */
      readonly sources: readonly Cell[];
    }
);

/** What a dealer sees. */
export interface Hole {
  /** For each color, how many more gems would stand in runs. */
  readonly gain: readonly number[];
  /** For each color, how many legal swaps the board would have. */
  readonly moves: readonly number[];
  /** Rows of colors, with −1 where there is none. `board[row][col]` is the hole. */
  readonly board: readonly (readonly number[])[];
  readonly col: number;
  readonly row: number;
}

/** Gives one weight per color, which the game turns into chances. */
export type Dealer = (hole: Hole, bias: number) => readonly number[];

export interface DealOptions {
  /** The default is `dealers.fair`, or with a bias `dealers.weighted`. */
  readonly dealer?: Dealer;
  /** From −1, against the player, to 1. The dealer is given it. The default is 0. */
  readonly bias?: number;
}

export type Bot = 'random' | 'greedy' | 'sure' | 'ev' | 'casual' | 'planner';

/** A mean, and its 95% interval. */
export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface SimulateOptions extends Partial<GameOptions>, DealOptions {
  /** The defaults are 1,000 games of 30 moves by `random`, from the seed 1. */
  readonly games?: number;
  readonly moves?: number;
  readonly bot?: Bot;
}

export interface Simulation {
  readonly games: number;
  readonly score: Estimate;
  readonly linksPerMove: Estimate;
  readonly gemsPerMove: Estimate;
  readonly comboRate: Estimate;
  readonly legalMoves: Estimate;
}

/** From any match-3: a board with its holes, and the same board filled. */
export interface Refill {
  readonly before: Board;
  readonly after: Board;
}

/** A board at rest in any match-3, and the swap made on it. The next move has the next such board. */
export interface LoggedMove {
  /** Rows joined by `/`, with digits for colors, `?` for any other piece and `_` for a gap. */
  readonly board: string;
  /** Such as `c4-d4`. It is left out where it was not seen, and on the last board. */
  readonly swap?: string;
}

export interface Verdict {
  /** Whether the evidence ever reached 100 to 1. That happens to at most 1% of fair games. */
  readonly rigged: boolean;
  /** The evidence at its peak, as a base-10 logarithm. */
  readonly evidence: number;
  /** The verdict in a few sentences, as the app gives it. */
  readonly reason: string;
}
