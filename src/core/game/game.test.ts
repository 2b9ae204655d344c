import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { everyShape, gameOn, messyBoards, moveOn, playRandomly, shapes } from '../../testing/games';
import { FAIR } from '../dealers';
import { boardAfter, isDead, legalSwaps, range, scan } from '../engine';
import { makeBoardText } from '../formats';
import { advance, DEFAULT_RULES, newGame, openingSteps, tallyMove } from '.';
import { resolveMove } from './move';

function expectAtRest(board) {
  expect(board.gems).toHaveLength(board.cols * board.rows);
  expect(board.gems.every((gem) => gem >= 0 && gem < board.colors)).toBe(true);
  expect(scan(board).runs).toEqual([]);
  expect(isDead(board)).toBe(false);
}

const setupOf = (shape, seed) => ({ seed, rules: { ...shape, scoring: 'cascade' } });

test('1,000 opening boards score nothing, and have no run and a legal swap', () => {
  for (const seed of range(1000)) {
    const { position, tally } = newGame({ seed: String(seed), rules: DEFAULT_RULES });
    expect(tally.score).toBe(0);
    expectAtRest(position.board);
  }
});

test('on every size, every move ends at rest', () => {
  for (const shape of everyShape) {
    const { moves } = playRandomly(setupOf(shape, 'rest'), 12);
    for (const { steps } of moves) expectAtRest(boardAfter(steps));
  }
});

test('a seed fixes the game, and another seed gives another', () => {
  fc.assert(
    fc.property(shapes, fc.string(), (shape, seed) => {
      const { game } = playRandomly(setupOf(shape, seed), 4);
      expect(playRandomly(setupOf(shape, seed), 4).game).toEqual(game);
      expect(newGame(setupOf(shape, `${seed}!`)).start).not.toEqual(game.start);
    }),
  );
});

test('a shared seed gives the same game in every release', () => {
  const { game } = playRandomly({ seed: '7', rules: DEFAULT_RULES }, 10);
  expect(makeBoardText(game.start)).toMatchInlineSnapshot(
    `"01540501/10034013/05120122/14432505/43353003/10525332/42420225/25051123"`,
  );
  expect(makeBoardText(game.position.board)).toMatchInlineSnapshot(
    `"24552355/50353210/30140451/53452323/13151545/15511402/42140125/25021123"`,
  );
});

test('any supplied board comes to rest without points', () => {
  fc.assert(
    fc.property(messyBoards, (board) => {
      const setup = { ...setupOf(board, 'supplied'), board };
      expectAtRest(newGame(setup).start);
      expect(tallyMove({ before: { board }, steps: openingSteps(setup, board) }).score).toBe(0);
    }),
  );
});

test.each(['0', '.'])('a board of nothing but “%s” comes to rest', (gem) => {
  expectAtRest(gameOn(Array(8).fill(gem.repeat(8)).join('/')).start);
});

test('a supplied board at rest is kept as it is', () => {
  expect(makeBoardText(gameOn(TOP).start)).toBe(TOP);
});

test('a refused swap costs nothing, and a legal one is recorded with its gems', () => {
  const game = gameOn(TOP);
  expect(advance(game, moveOn(game, 'g8-h8'))).toBe(game);

  const move = moveOn(game, 'c1-c2');
  const { turns, position } = advance(game, move);
  const filled = move.steps.find(({ kind }) => kind === 'fill').board;
  expect(position.movesMade).toBe(1);
  expect(turns[0].action).toEqual({ kind: 'swap', pair: [2, 10] });
  expect(turns[0].dealt[0]).toEqual(filled.gems.slice(0, 3));
});

test('one rigged move marks a game as assisted, for good', () => {
  const start = gameOn(TOP, '5');
  const rigged = advance(start, moveOn(start, 'c1-c2', { dealer: 'dice', bias: 0.1 }));
  const pair = legalSwaps(rigged.position.board)[0];
  const later = advance(rigged, resolveMove(rigged.position, { kind: 'swap', pair }, FAIR));
  expect(later).toMatchObject({ assisted: true, rigged: true });
  expect(advance(start, moveOn(start, 'c1-c2', { dealer: 'dice', bias: 0 }))).toMatchObject({
    assisted: false,
    rigged: false,
  });
});
