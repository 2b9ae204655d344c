import type { LayoutFault } from '../arcade';
import type {
  Board,
  Cell,
  Drop,
  Gem,
  Mark,
  MoveContext,
  Random,
  Fallbacks,
  Reshuffle,
  Shape,
  Step,
  Swap,
} from '../engine';
import type { SearchBoard } from '../search';

/** All that differs from one set of rules to another. */
export interface Ruleset extends Fallbacks {
  /** A board at rest: dealt afresh, or made from one that someone supplied. */
  start(shape: Shape, supplied: Board | undefined, context: MoveContext, random: Random): Board;
  /** Why `start` could make nothing of a supplied board, whatever the seed. */
  faultOf(supplied: Board): LayoutFault | null;

  isLegal(board: Board, pair: Swap): boolean;
  legalSwaps(board: Board): Swap[];
  isDead(board: Board): boolean;

  playSwap(board: Board, pair: Swap, context: MoveContext): Step[];
  playBomb(board: Board, center: Cell, context: MoveContext): Step[];
  /** Brings a board to rest as it stands, without points. */
  settle(board: Board, context: MoveContext): Step[];
  drop(board: Board): Drop;

  /** Whether a record may say that a dead board became this playable one, or stayed dead. */
  allowsReshuffle(dead: Board, recorded: Reshuffle | null): boolean;

  searchBoard(board: Board): SearchBoard;
  /** How many boards a search can weigh in a given time, as a share of the classic number. */
  readonly searchSpeed: number;

  /** Left out where a cell is a digit or a dot. */
  readonly notation?: Notation;
}

/** All that is in one cell. */
export interface Contents {
  readonly gem: Gem;
  readonly mark: Mark;
  readonly jelly: number;
}

/** How cells are written where they take more than one character. */
export interface Notation {
  /** Splits text into rows of cells. What is no cell still comes out, for `read` to refuse. */
  readonly split: (text: string) => string[][];
  /** Whether a cell's text means what it would not on a classic board. */
  readonly isOwn: (text: string) => boolean;
  /** The cell, or the end of a sentence on why this is none. */
  readonly read: (text: string) => Contents | string;
  readonly write: (board: Board, cell: Cell) => string;
}
