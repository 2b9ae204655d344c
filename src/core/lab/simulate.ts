import type { BotName } from '../bots';
import type { Dealing } from '../dealers';
import { limitedPlay, newGame, type Rules } from '../game';
import { playOut, seedOfGame, type Played } from './playOut';

/** One setting to measure. */
export interface Trial {
  readonly seed: string;
  readonly rules: Rules;
  readonly dealing: Dealing;
  readonly bot: BotName;
  readonly moves: number;
}

export function playTrial({ seed, rules, dealing, bot, moves }: Trial, index: number): Played {
  const game = newGame({ seed: seedOfGame(seed, index), rules });
  return playOut(game, limitedPlay(moves), dealing, bot);
}
