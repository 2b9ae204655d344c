import type { Random, Scoring } from '../engine';
import type { GoalTracker, PackedSwap, SearchBoard } from '../search';

/** A bot rates the legal swaps, and plays one of the best. */
export interface BotDefinition {
  readonly title: string;
  readonly blurb: string;
  /** `random` is the bot's own stream, never the dealer's. */
  readonly rate: (
    board: SearchBoard,
    swaps: PackedSwap[],
    scoring: Scoring,
    random: Random,
    /** The goal, for a bot that plays for it. */
    goal: () => GoalTracker,
  ) => number[];
}
