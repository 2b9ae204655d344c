import { FAILSAFE_LINK, pointsPerGem, type Random, type Scoring } from '../engine';
import { NO_LINK, type SearchBoard } from './searchBoard';
import type { PackedSwap } from './swaps';

export interface CascadeResult {
  readonly points: number;
  readonly links: number;
  readonly gems: number;
}

export function afterSwap(board: SearchBoard, swap: PackedSwap): SearchBoard {
  const swapped = board.copy();
  swapped.swap(swap);
  return swapped;
}

/** Plays out the cascade that is certain, with holes left empty, and gives its points. */
export function certainCascade(board: SearchBoard, scoring: Scoring, firstLink = 1): number {
  let points = 0;
  for (let link = firstLink; ; link++) {
    const cleared = board.link();
    if (cleared === NO_LINK) return points;
    points += cleared * pointsPerGem(scoring, link);
  }
}

/** The most points that one swap is certain of, or 0 on a dead board. */
export function bestCertainPoints(board: SearchBoard, scoring: Scoring): number {
  let best = 0;
  for (const swap of board.swaps()) {
    best = Math.max(best, certainCascade(afterSwap(board, swap), scoring));
  }
  return best;
}

/** Plays out a cascade with fair refills. From the failsafe's link on, only what is certain counts. */
export function fairCascade(board: SearchBoard, scoring: Scoring, random: Random): CascadeResult {
  let points = 0;
  let gems = 0;
  for (let link = 1; ; link++) {
    const cleared = board.link();
    if (cleared === NO_LINK) return { points, links: link - 1, gems };
    points += cleared * pointsPerGem(scoring, link);
    gems += cleared;
    if (link < FAILSAFE_LINK) board.fillFairly(random);
  }
}
