import { bestOf, rateSwaps, type BotName, type RatedSwap } from '../bots';
import { randomStream, type Swap } from '../engine';
import type { Wants } from '../search';
import type { Position, Turn } from './game';

export interface Advice {
  readonly pair: Swap;
  /** Every legal swap, with the bot's value for it. */
  readonly rated: readonly RatedSwap[];
}

/** A bot's choice. It draws on the bot's stream alone, so it neither sees nor changes a deal. */
export function advise(
  { board, scoring, seed, movesMade }: Position,
  bot: BotName,
  wants?: Wants,
): Advice {
  const random = randomStream(seed, 'bot', movesMade);
  const rated = rateSwaps(bot, board, scoring, random, { wants });
  return { pair: bestOf(rated, random).pair, rated };
}

export interface Verdict {
  readonly better: Swap;
  /** How many more points the `ev` bot expects of its own swap. 0 where it agrees. */
  readonly gain: number;
}

/** The best of many noisy estimates flatters itself, so the two swaps are weighed again, afresh. */
export function reviewSwap(position: Position, played: Swap): Verdict {
  const better = advise(position, 'ev').pair;
  const same = (a: Swap, b: Swap): boolean => a.every((cell) => b.includes(cell));
  if (same(better, played)) return { better, gain: 0 };
  const random = randomStream(`${position.seed} review`, 'bot', position.movesMade);
  const [mine, yours] = [better, played].map((pair) => {
    const only = (other: Swap): boolean => same(pair, other);
    return rateSwaps('ev', position.board, position.scoring, random, { only })[0].value;
  });
  return { better, gain: Math.max(0, mine - yours) };
}

/** Yields each swap's verdict with the number of its turn, from 0. */
export function* reviewSwaps(
  turns: readonly Pick<Turn, 'before' | 'action'>[],
): Generator<Verdict & { readonly index: number }, void> {
  for (const [index, { before, action }] of turns.entries())
    if (action.kind === 'swap') yield { ...reviewSwap(before, action.pair), index };
}
