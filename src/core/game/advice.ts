import { bestOf, rateSwaps, type BotName, type RatedSwap } from '../bots';
import { randomStream, type Swap } from '../engine';
import type { Wants } from '../search';
import type { Position } from './game';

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
