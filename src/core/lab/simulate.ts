import type { BotName } from '../bots';
import type { Dealing } from '../dealers';
import { advance, advise, limitedPlay, newGame, resolveMove } from '../game';
import type { Game, Mode, Rules } from '../game';

/** One setting to measure. */
export interface Trial {
  readonly seed: string;
  readonly rules: Rules;
  readonly dealing: Dealing;
  readonly bot: BotName;
  readonly moves: number;
}

export interface Played {
  readonly game: Game;
  /** The legal swaps before each move, added up. */
  readonly legalMoves: number;
}

/** A bot plays a game to its end, through the same functions as a person does. */
export function playOut(start: Game, mode: Mode, chosen: Dealing, bot: BotName): Played {
  let game = start;
  let legalMoves = 0;
  while (!mode.isOver(game)) {
    const { pair, rated } = advise(game.position, bot);
    const dealing = mode.dealing(game, chosen);
    game = advance(game, resolveMove(game.position, { kind: 'swap', pair }, dealing, true));
    legalMoves += rated.length;
  }
  return { game, legalMoves };
}

/** A game's seed depends on its number alone, so games can be played in any order, anywhere. */
export const seedOfGame = (seed: string, index: number): string => `${seed}-${index + 1}`;

export function playTrial({ seed, rules, dealing, bot, moves }: Trial, index: number): Played {
  const game = newGame({ seed: seedOfGame(seed, index), rules });
  return playOut(game, limitedPlay(moves), dealing, bot);
}
