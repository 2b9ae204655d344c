import { below, type Gem, type Random, type Shape, type Swap } from '../engine';
import { PAD, type Packed } from './packed';
import type { GoalTracker } from './goalTracker';
import { gainOf, holeColumns, makesRun, stack, swapsByColor, topOf, unstack } from './holes';
import { clearAndDrop, countMatched, inRuns } from './runs';
import { NO_LINK, type PackedHole, type SearchBoard } from './searchBoard';
import { applySwap, listSwaps, unpackSwap, type PackedSwap } from './swaps';

/** The packed board under the classic rules. A hole is known by its column. */
export class ClassicSearchBoard implements SearchBoard, Packed {
  declare readonly cols: number;
  declare readonly rows: number;
  declare readonly colors: number;
  declare readonly columns: number[];

  constructor({ cols, rows, colors }: Shape, columns: number[]) {
    this.cols = cols;
    this.rows = rows;
    this.colors = colors;
    this.columns = columns;
  }

  copy(): ClassicSearchBoard {
    return new ClassicSearchBoard(this, this.columns.slice());
  }

  swaps(): PackedSwap[] {
    return listSwaps(this);
  }

  pairOf(swap: PackedSwap): Swap {
    return unpackSwap(this, swap);
  }

  swap(swap: PackedSwap): void {
    applySwap(this.columns, swap);
  }

  link(goal?: GoalTracker): number {
    if (goal && countMatched(this) > 0) {
      for (let x = PAD; x < this.cols + PAD; x++) goal.strike(x, this.columns[x], inRuns[x]);
    }
    return clearAndDrop(this) || NO_LINK;
  }

  fillFairly(random: Random): void {
    const { cols, rows, colors, columns } = this;
    for (let x = PAD; x < cols + PAD; x++) {
      for (let shift = topOf(columns[x]); shift < 3 * rows; shift += 3) {
        columns[x] |= (below(colors, random) + 1) << shift;
      }
    }
  }

  holes(): PackedHole[] {
    return holeColumns(this);
  }

  gain(x: PackedHole, gem: Gem): number {
    return gainOf(this, x, gem);
  }

  makesRun(x: PackedHole, gem: Gem): boolean {
    return makesRun(this, x, gem);
  }

  moves(x: PackedHole): number[] {
    return swapsByColor(this, x);
  }

  put(x: PackedHole, gem: Gem): void {
    stack(this, x, gem);
  }

  take(x: PackedHole): void {
    unstack(this, x);
  }
}
