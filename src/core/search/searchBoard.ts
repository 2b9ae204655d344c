import type { Gem, Random, Swap } from '../engine';
import type { GoalTracker } from './goalTracker';
import type { PackedSwap } from './swaps';

/** A hole, as one kind of board numbers it. */
export type PackedHole = number;

/** Not 0, because a link that only opens locks clears nothing. */
export const NO_LINK = -1;

/** A cheap board for dealers and bots to think on. Its methods change it in place. */
export interface SearchBoard {
  readonly colors: number;
  copy(): SearchBoard;

  /** The legal swaps. Bots break ties by this order. */
  swaps(): PackedSwap[];
  pairOf(swap: PackedSwap): Swap;
  swap(swap: PackedSwap): void;
  /** Plays one link up to its drop, and says how many pieces it cleared, or `NO_LINK`. */
  link(goal?: GoalTracker): number;
  fillFairly(random: Random): void;

  /** In filling order, which is the order in which to ask about them and to fill them. */
  holes(): PackedHole[];
  /** How many more gems would stand in runs with this gem in the hole. */
  gain(hole: PackedHole, gem: Gem): number;
  /** Whether it would gain any, which is quicker to tell. */
  makesRun(hole: PackedHole, gem: Gem): boolean;
  /** For each color, how many legal swaps there would be with it in the hole. */
  moves(hole: PackedHole): number[];
  put(hole: PackedHole, gem: Gem): void;
  /** Takes back the gem that was put last. */
  take(hole: PackedHole): void;
}
