import { dealingOf, type DealerName } from '../../src/core/dealers';
import { parseSetup } from '../../src/core/formats';
import { newGame, resolveMove, type Game, type Move } from '../../src/core/game';
import { stillFrame, type Frame } from '../../src/core/playback';
import { ELL } from '../../src/testing/boards';

/** The game that a link with these fields would start. */
export function gameFrom(fields: Record<string, string | number>): Game {
  const texts = Object.entries(fields).map(([name, value]) => [name, String(value)]);
  return newGame(parseSetup(Object.fromEntries(texts), '7'));
}

export const frameOf = (game: Game): Frame => stillFrame(game.position.board);

/** One swap that clears an L, refilled by any dealer. */
export const moveBy = (dealer: DealerName, bias = 1): Move =>
  resolveMove(
    gameFrom({ board: ELL }).position,
    { kind: 'swap', pair: [10, 18] },
    dealingOf(dealer, bias),
  );
