import { Hole } from '../dealers';
import {
  cellBeside,
  colOf,
  FAILSAFE_LINK,
  HOLE,
  holesOf,
  LIMITS,
  rowOf,
  stepsOf,
  type Board,
  type Cell,
  type Gem,
  type Gems,
  type HoleView,
} from '../engine';
import { replayMove, type Turn } from '../game';
import { rulesetOf } from '../rulesets';
import { countMatched, countSwaps, pack, PAD, type Packed } from '../search';

/** A board with holes, and the same board filled. */
export interface Refill {
  readonly before: Board;
  readonly after: Board;
}

/**
 * One dealt gem, and what could be known of its hole before it came. Each list has an entry for
 * each color of `palette`, among which a fair dealer chooses evenly.
 */
export interface DealtGem extends HoleView {
  readonly cell: Cell;
  readonly gem: Gem;
  readonly palette: Gems;
  /** How many gems of each color the board holds. */
  readonly counts: readonly number[];
  readonly previous: Gem;
  readonly below: Gem;
  readonly beside: Gems;
}

/** Follows one game's deals in their order, and sees each gem as it lands. */
export class DealTracker {
  #palette: Gems;
  #previous = HOLE;

  /** A palette that is left out grows with the colors seen so far, and never looks ahead. */
  constructor(palette: Gems = []) {
    this.#palette = palette;
  }

  /** The recorded dealer is never looked at. */
  turn(turn: Turn): DealtGem[] {
    const { steps } = replayMove(turn.before, turn);
    const fills = stepsOf(steps, 'fill');
    return stepsOf(steps, 'drop')
      .slice(0, FAILSAFE_LINK - 1)
      .flatMap(({ board }, link) => {
        const packed = rulesetOf(board).searchBoard(board);
        const places = packed.holes().values();
        return this.#watch({ before: board, after: fills[link].board }, (_cell, gem) => {
          const place = places.next().value as number;
          const hole = new Hole(packed, place);
          packed.put(place, gem);
          return hole;
        });
      });
  }

  /** Its holes may be anywhere. */
  refill(refill: Refill): DealtGem[] {
    refill.before.gems.forEach((gem) => this.#meet(gem));
    const packed = pack(refill.before);
    return this.#watch(refill, (cell, gem) => landIn(packed, cell, gem, this.#palette));
  }

  #meet(gem: Gem): void {
    if (gem >= 0 && !this.#palette.includes(gem))
      this.#palette = [...this.#palette, gem].sort((a, b) => a - b);
  }

  #watch({ before, after }: Refill, land: (cell: Cell, gem: Gem) => HoleView): DealtGem[] {
    const gems = before.gems.slice();
    const counts = Array<number>(LIMITS.colors.max).fill(0);
    for (const gem of gems) if (gem >= 0) counts[gem] += 1;
    const dealtGems: DealtGem[] = [];
    for (const cell of holesOf(before)) {
      const gem = after.gems[cell];
      const near = (across: number, down: number): Gem =>
        gems[cellBeside(before, cell, across, down) ?? cell];
      const { gain, moves } = land(cell, gem);
      const palette = this.#palette;
      // A color's first appearance says nothing, since nobody knew that it could come.
      if (palette.includes(gem)) {
        dealtGems.push({
          cell,
          gem,
          palette,
          gain,
          moves,
          counts: palette.map((color) => counts[color]),
          previous: this.#previous,
          below: near(0, 1),
          beside: [near(-1, 0), near(1, 0)],
        });
      }
      this.#meet(gem);
      gems[cell] = this.#previous = gem;
      counts[gem] += 1;
    }
    return dealtGems;
  }
}

/** Tries each color in a hole, which need not be the lowest of its column, and leaves `dealt` there. */
function landIn(board: Packed, cell: Cell, dealt: Gem, palette: Gems): HoleView {
  const x = colOf(board, cell) + PAD;
  const column = board.columns[x];
  const put = (gem: Gem): void => {
    board.columns[x] = column | ((gem + 1) << (3 * (board.rows - 1 - rowOf(board, cell))));
  };
  const matched = countMatched(board);
  const view = { gain: [] as number[], moves: [] as number[] };
  for (const gem of palette) {
    put(gem);
    view.gain.push(countMatched(board) - matched);
    view.moves.push(countSwaps(board));
  }
  put(dealt);
  return view;
}
