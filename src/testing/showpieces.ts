import { FAIR } from '../core/dealers';
import { parseSetup, parseSwap } from '../core/formats';
import { newGame, resolveMove, type Game, type Move } from '../core/game';

/** A board and a swap for each thing that a special can do. */
export const SHOWPIECES = {
  'a stripe is forged': ['1234512/3451234/5120451/2005023/4512345/1234512/3451234', 'd3-d4'],
  'a blast is forged': ['1234512/3451234/5120451/2005423/4510345/1230512/3451234', 'd3-d4'],
  'a prism is forged': ['1234512/3451234/5120451/2005003/4512345/1234512/3451234', 'd3-d4'],
  chain: ['1234512b/3451234/5120451/20h05123v/4512345/1234512/3451234', 'd3-d4'],
  'a prism is hit': ['1234512/3451234/5120451/20h0512p/4512345/1234512/3451234', 'd3-d4'],
  blockers: ['__34512/345x234/5120s51/x0hjj0j5j1kxs/4x12_45/1234512/34512__', 'd3-d4'],
  'stripe-stripe': ['1234512/3451234/5123451/234h5h123/4512345/1234512/3451234', 'c4-d4'],
  'stripe-blast': ['1234512/3451234/5123v451/2345b123/4512345/1234512/3451234', 'd3-d4'],
  'blast-blast': ['1234512/3451234/5123451/234b5b123/4512345/1234512/3451234', 'c4-d4'],
  'prism-gem': ['1234512/3451234/5123451/23p5123/4512345/1234512/3451234', 'c4-d4'],
  'prism-stripe': ['1234512/3451234/5123451/23p5h123/4512345/1234512/3451234', 'c4-d4'],
  'prism-blast': ['1234512/3451234/5123451/23p5b123/4512345/1234512/3451234', 'c4-d4'],
  'prism-prism': ['1234512/3451234/5123451/23pp123/4512345/1234512/3451234', 'c4-d4'],
};

/** Under it, each special that is forged can be fired with the next move. */
export const SEED = '1435';

export type Showpiece = keyof typeof SHOWPIECES;

export function showpiece(name: Showpiece): { game: Game; move: Move } {
  const [board, swap] = SHOWPIECES[name];
  const game = newGame(parseSetup({ board, ruleset: 'arcade' }, SEED));
  const pair = parseSwap(game.position.board, swap);
  return { game, move: resolveMove(game.position, { kind: 'swap', pair }, FAIR) };
}
