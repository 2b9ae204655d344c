import fc from 'fast-check';
import { FAIR } from '../core/dealers';
import { moveContext, pick, randomStream } from '../core/engine';
import { parseSetup, parseSwap } from '../core/formats';
import { advance, newGame, resolveMove } from '../core/game';
import { rulesetOf } from '../core/rulesets';

fc.configureGlobal({ seed: 20261225 });

export const shapes = fc.record({
  cols: fc.integer({ min: 5, max: 10 }),
  rows: fc.integer({ min: 5, max: 10 }),
  colors: fc.integer({ min: 4, max: 7 }),
});

export const everyShape = [5, 6, 7, 8, 9, 10].flatMap((cols) =>
  [5, 6, 7, 8, 9, 10].flatMap((rows) => [4, 5, 6, 7].map((colors) => ({ cols, rows, colors }))),
);

/** Any gems at all, with runs and holes. */
export const messyBoards = shapes.chain((shape) => {
  const length = shape.cols * shape.rows;
  const gem = fc.noBias(fc.integer({ min: -1, max: shape.colors - 1 }));
  return fc
    .array(gem, { minLength: length, maxLength: length })
    .map((gems) => ({ ...shape, gems }));
});

export const gameOn = (board, seed = 'test') => newGame(parseSetup({ board }, seed));

export function moveOn(game, swap, dealing = FAIR) {
  const pair = parseSwap(game.position.board, swap);
  return resolveMove(game.position, { kind: 'swap', pair }, dealing);
}

/** A table whose dealer hands out these digits, one string per link. */
export function scriptedContext(dealt, scoring = 'cascade') {
  const dealer = (_board, link) => ({ gems: [...dealt[link - 1]].map(Number), reasons: null });
  return moveContext(scoring, dealer, randomStream('test', 'dealer'));
}

export function playRandomly(setup, count, dealing = FAIR) {
  let game = newGame(setup);
  const moves = [];
  for (let n = 0; n < count; n++) {
    const pair = pick(
      rulesetOf(setup.rules).legalSwaps(game.position.board),
      randomStream(setup.seed, 'bot', n),
    );
    moves.push(resolveMove(game.position, { kind: 'swap', pair }, dealing));
    game = advance(game, moves[n]);
  }
  return { game, moves };
}

export const gameAfter = (game, ...swaps) =>
  swaps.reduce((before, swap) => advance(before, moveOn(before, swap)), game);
