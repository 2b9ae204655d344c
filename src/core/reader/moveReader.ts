import { OTHER } from '../detector/logBoard';
import type { LoggedMove } from '../detector/moveLog';
import { GAP, gridOf, isLegal, range, scan, withGems } from '../engine';
import type { Board, Cell, Cells, Gem, Size, Swap } from '../engine';
import { median, MIDDLE, SIDE, thumbnailDistance } from './cells';
import { pictureOf, type Colors, type Pixels } from './picture';

// Reads boards at rest, and the swap that ends each rest. It never reads a refill in motion: those
// that cascade would be missed, and that is just the selection that accuses a fair game.

export interface ReadMove extends LoggedMove {
  /** When the recording shows its board, in seconds. */
  readonly time: number;
}

/** A frame is cropped to the board, with this many pixels along each cell. */
export const CELL_PIXELS = Math.round(SIDE / MIDDLE);

/** In seconds: how long a board must stay the same to be at rest. */
const STILL = 0.09;

/** With pieces that the first board did not have, it must stay so for longer: they may be holes. */
const STILL_WITH_UNKNOWN = 0.7;

/** A pointer or a glow may hide this many cells. Holes come in threes. */
const MOST_HIDDEN = 2;

/** A swap and a pointer disturb three cells, and a clear at least four. */
const FEWEST_IN_CLEAR = 4;

/** What a cell of a frame looks most like, and whether it is near enough to be that. */
interface Guess {
  readonly gem: Gem;
  readonly sure: boolean;
}

interface Rest {
  readonly time: number;
  readonly guesses: Guess[];
  /** The first two neighbors that moved, and whether each was seen in the other's cell. */
  swap?: { readonly pair: Swap; readonly exchanged: boolean };
  /** The most cells that have looked different at once since the board was last whole. */
  mostDisturbed: number;
}

/** Follows a recording frame by frame. It keeps no frame, only what it has read. */
export class MoveReader {
  private readonly finished: ReadMove[] = [];
  private readonly guess: (frame: Pixels) => Guess[];
  private rest?: Rest;
  private still?: { readonly since: number; readonly guesses: readonly Guess[] };

  /** `board` is what the user has confirmed that `frame` shows. */
  constructor(
    private readonly board: Board,
    frame: Pixels,
  ) {
    this.guess = guesserFor(board, frame);
  }

  /** The last one is the board on which no move has been made yet. */
  get moves(): ReadMove[] {
    return this.rest ? [...this.finished, this.moveOn(this.rest)] : [];
  }

  add(frame: Pixels, time: number): void {
    // A phone records no frame while nothing changes, so the last one has lasted until now.
    if (this.still) this.considerResting(this.still.guesses, this.still.since, time);
    const guesses = this.guess(frame);
    const before = this.still?.guesses;
    const changed = guesses.filter(
      ({ gem, sure }, cell) => sure !== before?.[cell].sure || (sure && gem !== before[cell].gem),
    );
    if (!before || changed.length > 0) this.still = { since: time, guesses };
    if (this.rest) this.watchForSwap(this.rest, guesses);
  }

  /** The recording has ended, and so its last frame stays. */
  end(): void {
    if (this.still) this.considerResting(this.still.guesses, this.still.since, Infinity);
  }

  private boardOf(guesses: readonly Guess[]): Board {
    const gems = guesses.map(({ gem }) => gem);
    return withGems(this.board, gems);
  }

  private moveOn({ guesses, time }: Rest, swap?: Swap): ReadMove {
    return { board: this.boardOf(guesses), swap, time: time + STILL / 2 };
  }

  private considerResting(guesses: readonly Guess[], since: number, now: number): void {
    const { rest } = this;
    const hidden = guesses.filter(({ sure }) => !sure).length;
    if (now - since < (hidden > MOST_HIDDEN ? STILL_WITH_UNKNOWN : STILL)) return;
    if (hidden > guesses.length / 4 || rest?.time === since) return;
    const sureOnly = guesses.map(({ gem, sure }) => ({ gem: sure ? gem : OTHER, sure }));
    if (scan(this.boardOf(sureOnly)).runs.length > 0) return;

    const differing = rest ? guesses.filter((each, cell) => differ(each, rest.guesses[cell])) : [];
    const hasMoved = rest?.swap && rest.mostDisturbed >= FEWEST_IN_CLEAR && differing.length > 0;
    if (rest && !hasMoved && differing.length <= MOST_HIDDEN) {
      // The same board still. A cell that was hidden or still falling is plain to see by now.
      guesses.forEach((each, cell) => {
        if (each.sure && !rest.swap) rest.guesses[cell] = each;
      });
      return;
    }
    // A board that was never whole, and on which nothing was swapped, was a pause in a cascade.
    if (rest && (rest.swap || rest.guesses.every(({ sure }) => sure)))
      this.finished.push(this.moveOn(rest, rest.swap?.pair));
    this.rest = { time: since, guesses: [...guesses], mostDisturbed: 0 };
  }

  private watchForSwap(rest: Rest, guesses: readonly Guess[]): void {
    const isDisturbed = (cell: Cell): boolean => {
      const [now, before] = [guesses[cell], rest.guesses[cell]];
      return now.sure ? now.gem !== before.gem : before.sure;
    };
    const disturbed = range(guesses.length).filter(isDisturbed);
    // A refused swap and a hint's wiggle come back to where they were.
    if (disturbed.length < 2 && !rest.swap?.pair.some(isDisturbed)) {
      Object.assign(rest, { swap: undefined, mostDisturbed: 0 });
      return;
    }
    rest.mostDisturbed = Math.max(rest.mostDisturbed, disturbed.length);
    if (rest.swap?.exchanged || rest.mostDisturbed > FEWEST_IN_CLEAR + 1) return;

    const board = this.boardOf(rest.guesses);
    const { gems } = board;
    const pairs = swapsAmong(board, disturbed);
    const shows = (cell: Cell, other: Cell): boolean =>
      guesses[cell].sure && guesses[cell].gem === gems[other];
    // Where a swap is not animated, one of the two may be going by the next frame.
    const halves = pairs.filter(([a, b]) => shows(a, b) || shows(b, a));
    const exchanged =
      halves.find(([a, b]) => shows(a, b) && shows(b, a)) ?? (halves.length === 1 && halves[0]);
    if (exchanged) rest.swap = { pair: exchanged, exchanged: true };
    else if (pairs.length === 1 && rest.mostDisturbed < FEWEST_IN_CLEAR)
      rest.swap ??= { pair: pairs[0], exchanged: false };
  }
}

const differ = (a: Guess, b: Guess): boolean => a.sure && b.sure && a.gem !== b.gem;

/** The swaps of these cells that a game might take. What other pieces do is unknown. */
function swapsAmong(board: Board, cells: Cells): Swap[] {
  return gridOf(board).pairs.filter(
    (pair) =>
      pair.every((cell) => cells.includes(cell)) &&
      (isLegal(board, pair) || pair.some((cell) => board.gems[cell] === OTHER)),
  );
}

function thumbnailsIn(frame: Pixels, { cols, rows }: Size): Colors[] {
  const { colors, width } = pictureOf(frame);
  const margin = (CELL_PIXELS - SIDE) / 2;
  // The middle of a cell is its thumbnail, pixel for pixel.
  return range(cols * rows).map((cell) => {
    const thumbnail = new Float32Array(3 * SIDE * SIDE);
    const left = (cell % cols) * CELL_PIXELS + margin;
    const top = Math.floor(cell / cols) * CELL_PIXELS + margin;
    for (let y = 0; y < SIDE; y++) {
      const from = 3 * ((top + y) * width + left);
      thumbnail.set(colors.subarray(from, from + 3 * SIDE), 3 * SIDE * y);
    }
    return thumbnail;
  });
}

/** Names cells after those of the confirmed board, so a color keeps its number to the end. */
function guesserFor(board: Board, frame: Pixels): (frame: Pixels) => Guess[] {
  const known = thumbnailsIn(frame, board)
    .map((thumbnail, cell) => ({ thumbnail, gem: board.gems[cell] }))
    .filter(({ gem }) => gem !== GAP);
  const nearest = (thumbnail: Colors, among = known): { gem: Gem; distance: number } =>
    among
      .map((each) => ({ gem: each.gem, distance: thumbnailDistance(thumbnail, each.thumbnail) }))
      .reduce((a, b) => (b.distance < a.distance ? b : a), { gem: OTHER, distance: Infinity });
  const toNextColor = new Map(
    [...new Set(board.gems)].map((gem) => {
      const others = known.filter((each) => each.gem !== gem && each.gem !== OTHER);
      const own = known.filter((each) => each.gem === gem);
      return [gem, median(own.map(({ thumbnail }) => nearest(thumbnail, others).distance))];
    }),
  );

  function guessAt(thumbnail: Colors): Guess {
    const { gem, distance } = nearest(thumbnail);
    const share = distance / (toNextColor.get(gem) ?? 0);
    return { gem: share < 1 ? gem : OTHER, sure: share < 0.55 };
  }
  // Most cells are as they were, and comparing with one thumbnail is quicker than with all.
  const last: { thumbnail: Colors; guess: Guess }[] = [];
  return (next) =>
    thumbnailsIn(next, board).map((thumbnail, cell) => {
      if (board.gems[cell] === GAP) return { gem: GAP, sure: true };
      if (!last[cell] || thumbnailDistance(thumbnail, last[cell].thumbnail) > 0.5)
        last[cell] = { thumbnail, guess: guessAt(thumbnail) };
      return last[cell].guess;
    });
}

/** A move that is left out loses its swap, and so does the one whose outcome it showed. */
export function withoutMoves(moves: readonly ReadMove[], leftOut: readonly number[]): ReadMove[] {
  return moves.map((move, i) =>
    leftOut.includes(i) || leftOut.includes(i + 1) ? { ...move, swap: undefined } : move,
  );
}
