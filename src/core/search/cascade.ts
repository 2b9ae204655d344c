import { below, FAILSAFE_LINK, pointsPerGem, type Random, type Scoring } from '../engine';
import { copyOf, PAD, type Packed } from './board';
import { topOf } from './holes';
import { clearAndDrop } from './runs';
import { applySwap, listSwaps, type PackedSwap } from './swaps';

export interface Yield {
  readonly points: number;
  readonly links: number;
  readonly gems: number;
}

export function afterSwap(board: Packed, swap: PackedSwap): Packed {
  const swapped = copyOf(board);
  applySwap(swapped, swap);
  return swapped;
}

/** Plays out the cascade that is certain, with holes left empty, and gives its points. */
export function certainCascade(board: Packed, scoring: Scoring, firstLink = 1): number {
  let points = 0;
  for (let link = firstLink; ; link++) {
    const cleared = clearAndDrop(board);
    if (cleared === 0) return points;
    points += cleared * pointsPerGem(scoring, link);
  }
}

/** The most points that one swap is certain of, or 0 on a dead board. */
export function bestCertainPoints(board: Packed, scoring: Scoring): number {
  let best = 0;
  for (const swap of listSwaps(board)) {
    best = Math.max(best, certainCascade(afterSwap(board, swap), scoring));
  }
  return best;
}

/** Plays out a cascade with fair refills. From the failsafe's link on, only what is certain counts. */
export function fairCascade(board: Packed, scoring: Scoring, random: Random): Yield {
  const { cols, rows, colors, columns } = board;
  let points = 0;
  let gems = 0;
  for (let link = 1; ; link++) {
    const cleared = clearAndDrop(board);
    if (cleared === 0) return { points, links: link - 1, gems };
    points += cleared * pointsPerGem(scoring, link);
    gems += cleared;
    for (let x = PAD; x < cols + PAD && link < FAILSAFE_LINK; x++) {
      for (let shift = topOf(columns[x]); shift < 3 * rows; shift += 3) {
        columns[x] |= (below(colors, random) + 1) << shift;
      }
    }
  }
}
