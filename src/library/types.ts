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
  readonly marks?: readonly Mark[];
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
  /** From `parseLevel`. It sets all but the seed. */
  readonly level?: Level;
}

/** Plain data that never changes: an earlier one is an undo, and its JSON is a save. */
export interface Game {
  /** Of this format. */
  readonly version: 1;
  readonly board: Board;
  readonly score: number;
  readonly movesMade: number;
  /** No swap is legal and no reshuffle helps. Only an arcade board can come to this. */
  readonly stuck: boolean;
  /** Whoever has it can work out the gems to come. */
  readonly seed: string;
  readonly scoring: 'cascade' | 'flat';
  /** The board before the first move. */
  readonly start: Board;
  readonly history: readonly PastMove[];
  readonly level?: Level;
}

/** Enough to play a move again without its dealer. */
export interface PastMove {
  readonly swap: Swap;
  /** The gems of each link, in filling order. */
  readonly dealt: readonly (readonly number[])[];
  readonly reshuffle?: { readonly board: Board; readonly sources: readonly Cell[] };
}

/** One part of a goal: so many points, gems of one color, layers of jelly, crates or locks. */
export interface Target {
  readonly kind: 'points' | 'gems' | 'jelly' | 'crates' | 'locks';
  /** The color, for `gems`. */
  readonly gem?: number;
  readonly count: number;
}

export interface Level {
  readonly name: string;
  /** What is special about it, in a sentence for the player. */
  readonly idea?: string;
  readonly rules: Pick<Board, 'cols' | 'rows' | 'colors' | 'ruleset'> & Pick<Game, 'scoring'>;
  /** With a hole wherever a gem is to be dealt. */
  readonly board?: Board;
  /** The move limit. */
  readonly moves: number;
  /** Every target must be met. */
  readonly goal: readonly Target[];
}

/** A level, a built-in one's id such as `11` or `arcade-3`, or a level file as text or parsed JSON. */
export type LevelSource = Level | number | string | object;

export interface Progress {
  readonly movesLeft: number;
  /** The level's goal. `done` never exceeds `count`. */
  readonly targets: readonly (Target & { readonly done: number })[];
  readonly result: 'playing' | 'won' | 'lost';
  /** From 1 to 3 for a win, by the moves left. Otherwise 0. */
  readonly stars: number;
}

export type Mark = 'plain' | 'across' | 'down' | 'blast' | 'lock';

/** What else a link does under the arcade rules, in this order, before its gems fall. */
export interface ArcadeDiff {
  /** Two specials, or a prism and a gem, were swapped with each other. */
  readonly combination?: {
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
    readonly color?: number;
    /** The plain gems that first became stripes or blasts. */
    readonly converted: readonly { readonly cell: Cell; readonly mark: Mark }[];
  };
  /** The specials that fired. Matches and a combination are wave 0, and each wave sets off the next. */
  readonly firings: readonly {
    readonly source: Cell;
    readonly special: 'across' | 'down' | 'blast' | 'prism' | 'bomb';
    readonly wave: number;
    readonly cells: readonly Cell[];
    /** The color that a prism took. */
    readonly color?: number;
  }[];
  /** Every cell that was hit. A `cracked` stone is now a crate, and a `broken` crate is gone. */
  readonly hits: readonly {
    readonly cell: Cell;
    readonly effect: 'cleared' | 'unlocked' | 'cracked' | 'broken';
    readonly wave: number;
    readonly tookJelly: boolean;
  }[];
  /** The specials that were made, each `from` the cells of its match. A prism's `gem` is −2. */
  readonly forged: readonly {
    readonly cell: Cell;
    readonly gem: number;
    readonly mark: Mark;
    readonly from: readonly Cell[];
  }[];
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
      /** Only under the arcade rules. */
      readonly arcade?: ArcadeDiff;
    }
  | {
      readonly kind: 'reshuffle';
      /** For each cell, where its gem came from. */
      readonly sources: readonly Cell[];
      /** The cells whose gem also changed color, because no order of the old gems was playable. */
      readonly recolored: readonly Cell[];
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

export type DealerName =
  'fair' | 'stingy' | 'cruel' | 'generous' | 'dice' | 'weighted' | 'lookahead';

/** Who plays many games, and who deals them. */
export interface RunOptions {
  /** The default is 1. */
  readonly seed?: string | number;
  /** The default is 1,000. */
  readonly games?: number;
  /** A function must give a legal swap. The game that it is given has another seed. */
  readonly bot?: Bot | ((game: Game) => Swap);
  /** The default is `fair`, or with a bias `weighted`. */
  readonly dealer?: Dealer | DealerName;
  readonly bias?: number;
}

export interface SimulateOptions extends Omit<GameOptions, 'seed' | 'level'>, RunOptions {
  /** The default is 30, or the level's. */
  readonly moves?: number;
  /** As the command takes it: `300`, `20red-20blue`, or a board's `jelly`, `crates` or `locks`. */
  readonly goal?: string | number;
  readonly level?: LevelSource;
}

export interface TuneOptions extends RunOptions {
  /** The share of games to win. The default is 0.6. */
  readonly win?: number;
}

export interface Tuning {
  /** The smallest limit that wins the share, or null if none up to 200 does. */
  readonly moves: number | null;
  /** At that limit, or else at 200. */
  readonly winRate: Estimate;
  /** The win rate at every limit. */
  readonly curve: readonly (Estimate & { readonly moves: number })[];
}

export interface Simulation {
  readonly games: number;
  /** Only with a level or a goal. */
  readonly winRate?: Estimate;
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
