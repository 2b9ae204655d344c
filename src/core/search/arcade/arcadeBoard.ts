import { below, type Gem, type Random, type Swap } from '../../engine';
import { countOf, highestOf, nonzero, PAD } from '../packed';
import { GoalTracker } from '../goalTracker';
import { countMatched } from '../runs';
import type { PackedHole, SearchBoard } from '../searchBoard';
import { applySwap, collect, legalRightward, legalUpward, unpackSwap } from '../swaps';
import type { PackedSwap } from '../swaps';
import { everyRow, loose, prisms, specials, type Layers } from './layers';
import { playLink } from './link';

const NO_SWAP = -1;

/** The packed board under the arcade rules, less the jelly, which changes no score. */
export class ArcadeSearchBoard implements SearchBoard, Layers {
  declare readonly cols: number;
  declare readonly rows: number;
  declare readonly colors: number;
  declare readonly columns: number[];
  declare readonly kinds: number[];
  /** The swap that the next link follows. */
  declare private swapped: PackedSwap;

  constructor({ cols, rows, colors, columns, kinds }: Layers, swapped = NO_SWAP) {
    this.cols = cols;
    this.rows = rows;
    this.colors = colors;
    this.columns = columns.slice();
    this.kinds = kinds.slice();
    this.swapped = swapped;
  }

  copy(): ArcadeSearchBoard {
    return new ArcadeSearchBoard(this, this.swapped);
  }

  swaps(): PackedSwap[] {
    const swaps: PackedSwap[] = [];
    for (let x = PAD; x < this.cols + PAD; x++) {
      collect(swaps, this.legal(x, 1), x, 1);
      collect(swaps, this.legal(x, 0), x, 0);
    }
    return swaps;
  }

  pairOf(swap: PackedSwap): Swap {
    return unpackSwap(this, swap);
  }

  swap(swap: PackedSwap): void {
    applySwap(this.columns, swap);
    applySwap(this.kinds, swap);
    this.swapped = swap;
  }

  link(goal?: GoalTracker): number {
    const swap = this.swapped;
    if (swap === NO_SWAP) return playLink(this, null, false, goal);
    this.swapped = NO_SWAP;
    const combines = (this.combining(swap >>> 6, swap & 1) >>> ((swap >>> 1) & 31)) & 1;
    return playLink(this, this.pairOf(swap), combines === 1, goal);
  }

  fillFairly(random: Random): void {
    for (const hole of this.holes()) this.put(hole, below(this.colors, random));
  }

  /** A hole is its column and the place of its field. */
  holes(): PackedHole[] {
    const holes: PackedHole[] = [];
    for (let x = PAD; x < this.cols + PAD; x++) {
      let left = everyRow(this.rows) & ~nonzero(this.columns[x] | this.kinds[x]);
      for (; left !== 0; left &= left - 1) holes.push((x << 5) | highestOf(left & -left));
    }
    return holes;
  }

  gain(hole: PackedHole, gem: Gem): number {
    if (!this.makesRun(hole, gem)) return 0;
    const before = countMatched(this);
    this.put(hole, gem);
    const after = countMatched(this);
    this.take(hole);
    return after - before;
  }

  makesRun(hole: PackedHole, gem: Gem): boolean {
    const { columns } = this;
    const x = hole >>> 5;
    const shift = hole & 31;
    const field = gem + 1;
    const left = ((columns[x - 1] >>> shift) & 7) === field;
    const right = ((columns[x + 1] >>> shift) & 7) === field;
    const under = shift >= 3 && ((columns[x] >>> (shift - 3)) & 7) === field;
    const above = (columns[x] >>> shift) >>> 3;
    return (
      (left && (right || ((columns[x - 2] >>> shift) & 7) === field)) ||
      (right && ((columns[x + 2] >>> shift) & 7) === field) ||
      (under && shift >= 6 && ((columns[x] >>> (shift - 6)) & 7) === field) ||
      ((above & 7) === field && (under || ((above >>> 3) & 7) === field))
    );
  }

  moves(hole: PackedHole): number[] {
    // A gem can only take part in swaps that start in these columns.
    const first = (hole >>> 5) - 3;
    const last = (hole >>> 5) + 2;
    const elsewhere = this.countSwaps(PAD, first - 1) + this.countSwaps(last + 1, this.cols + PAD);
    const moves: number[] = [];
    for (let gem = 0; gem < this.colors; gem++) {
      this.put(hole, gem);
      moves.push(elsewhere + this.countSwaps(first, last));
      this.take(hole);
    }
    return moves;
  }

  put(hole: PackedHole, gem: Gem): void {
    this.columns[hole >>> 5] |= (gem + 1) << (hole & 31);
  }

  take(hole: PackedHole): void {
    this.columns[hole >>> 5] &= ~(7 << (hole & 31));
  }

  private countSwaps(first: number, last: number): number {
    let count = 0;
    for (let x = Math.max(first, PAD); x <= last && x < this.cols + PAD; x++) {
      count += countOf(this.legal(x, 1)) + countOf(this.legal(x, 0));
    }
    return count;
  }

  /** The cells of column x that can swap with the one above them, or to their right. */
  private legal(x: number, upward: number): number {
    const { cols, columns, kinds } = this;
    if (!upward && x === cols + PAD - 1) return 0;
    const makeRuns = upward ? legalUpward(columns, x) : legalRightward(columns, x);
    if ((kinds[x] | kinds[x + 1]) === 0) return makeRuns;
    const here = loose(columns[x], kinds[x]);
    const there = upward ? here >>> 3 : loose(columns[x + 1], kinds[x + 1]);
    return (makeRuns | this.combining(x, upward)) & here & there;
  }

  /** The same for combinations, if both pieces are loose. */
  private combining(x: number, upward: number): number {
    const { columns, kinds } = this;
    const column = upward ? columns[x] >>> 3 : columns[x + 1];
    const kind = upward ? kinds[x] >>> 3 : kinds[x + 1];
    return (
      prisms(columns[x], kinds[x]) |
      prisms(column, kind) |
      (specials(columns[x], kinds[x]) & specials(column, kind))
    );
  }
}
