import { pick, type Board, type Random, type Scoring, type Swap } from '../engine';
import { rulesetOf } from '../rulesets';
import { GoalTracker, type Wants } from '../search';
import { casual } from './casual';
import { ev } from './ev';
import { greedy } from './greedy';
import { planner } from './planner';
import { random } from './random';
import { sure } from './sure';

export const BOTS = { random, greedy, sure, ev, casual, planner };

export type BotName = keyof typeof BOTS;

export const BOT_NAMES = Object.keys(BOTS) as BotName[];

/** Those that know no goal. They are what `all` stands for, and what free play offers. */
export const PLAIN_BOT_NAMES: readonly BotName[] = ['random', 'greedy', 'sure', 'ev'];

export interface RatedSwap {
  readonly pair: Swap;
  readonly value: number;
}

/** Every legal swap of a board at rest, with what a bot thinks of it. */
export function rateSwaps(
  bot: BotName,
  board: Board,
  scoring: Scoring,
  luck: Random,
  { wants, only }: { wants?: Wants; only?: (pair: Swap) => boolean } = {},
): RatedSwap[] {
  const packed = rulesetOf(board).searchBoard(board);
  const legal = packed.swaps();
  const swaps = only ? legal.filter((swap) => only(packed.pairOf(swap))) : legal;
  const values = BOTS[bot].rate(packed, swaps, scoring, luck, () => GoalTracker.of(board, wants));
  return swaps.map((swap, i) => ({ pair: packed.pairOf(swap), value: values[i] }));
}

/** One of the best, with ties broken evenly. */
export function bestOf(rated: readonly RatedSwap[], luck: Random): RatedSwap {
  const best = rated.reduce((most, { value }) => Math.max(most, value), -Infinity);
  return pick(
    rated.filter(({ value }) => value === best),
    luck,
  );
}
