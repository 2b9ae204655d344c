import type { BotName } from '../bots';
import type { Dealing } from '../dealers';
import type { Swap } from '../engine';
import { rulesetOf } from '../rulesets';
import { advise } from './advice';
import type { Game } from './game';
import { advance, resolveMove, type Move } from './move';
import type { Referee } from './referee';

export interface Played {
  readonly game: Game;
  /** The legal swaps before each move, added up. */
  readonly legalMoves: number;
}

/** A bot that a caller of the library wrote. It must give a legal swap. */
export type OwnBot = (game: Game) => Swap;

/** A bot plays a game to its end, through the same functions as a person does. */
export function playOut(
  start: Game,
  referee: Referee,
  chosen: Dealing,
  bot: BotName | OwnBot,
  watch?: (move: Move, after: Game) => void,
): Played {
  let game = start;
  let legalMoves = 0;
  while (!referee.isOver(game)) {
    const { pair, rated } =
      typeof bot === 'function'
        ? { pair: bot(game), rated: rulesetOf(game.position.board).legalSwaps(game.position.board) }
        : advise(game.position, bot, referee.wants?.(game));
    const { dealing } = referee.decide(game, chosen);
    const move = resolveMove(game.position, { kind: 'swap', pair }, dealing, true);
    game = advance(game, move);
    watch?.(move, game);
    legalMoves += rated.length;
  }
  return { game, legalMoves };
}

/** A game's seed depends on its number alone, so games can be played in any order, anywhere. */
export const seedOfGame = (seed: string, index: number): string => `${seed}-${index + 1}`;
