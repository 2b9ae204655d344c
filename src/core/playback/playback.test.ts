import { expect, test } from 'vitest';
import { ELL, TOP } from '../../testing/boards';
import { everyShape, gameOn, moveOn, playRandomly, scriptedContext } from '../../testing/games';
import { boardAfter, holesOf, moveContext, playSwap, randomStream, range } from '../engine';
import { parseBoard, parseSwap } from '../formats';
import { tallyMove } from '../game';
import {
  atRest,
  boardOf,
  diffsOf,
  changesCell,
  fallSeconds,
  frameSeconds,
  framesOf,
  sceneOf,
} from '.';
import { clearsGems } from './frames';

const framesFor = (board, steps) => framesOf({ ...sceneOf(board), score: 0 }, diffsOf(steps));
const secondsOf = (frames) => frames.reduce((sum, frame) => sum + frameSeconds(frame), 0);

function framesOn(text, swap, context) {
  const board = parseBoard(text);
  return framesFor(board, playSwap(board, parseSwap(board, swap), context));
}

test('on every size, applying a move’s diffs to the old board gives the new one', () => {
  let reshuffles = 0;
  for (const shape of everyShape) {
    const { moves } = playRandomly({ seed: 'diffs', rules: { ...shape, scoring: 'cascade' } }, 8);
    for (const { before, steps } of moves) {
      const frames = framesFor(before.board, steps);
      const end = atRest(frames.at(-1));
      expect(boardOf(end)).toEqual(boardAfter(steps));
      expect(new Set(end.pieces.map(({ id }) => id)).size).toBe(shape.cols * shape.rows);
      expect(end.pieces).toHaveLength(shape.cols * shape.rows);
      expect(end.score).toBe(tallyMove({ before, steps }).score);

      const undisturbed = range(shape.cols * shape.rows).filter(
        (cell) => !frames.some(({ diff }) => changesCell(diff, cell)),
      );
      const unmoved = end.pieces.filter(({ id, cell }) => id === cell).map(({ cell }) => cell);
      expect(unmoved).toEqual(expect.arrayContaining(undisturbed));
      reshuffles += Number(frames.at(-1).diff.kind === 'reshuffle');
    }
  }
  expect(reshuffles).toBeGreaterThan(0);
});

test('a link is one diff: what cleared, fell and spawned, with its points', () => {
  const [swap, link] = framesOn(ELL, 'c2-c3', scriptedContext(['01010'])).map(({ diff }) => diff);
  expect(swap).toEqual({ kind: 'swap', pair: [10, 18] });
  expect(link).toMatchObject({ kind: 'link', link: 1, points: 5, cleared: [18, 19, 20, 26, 34] });
  expect(link.fallen).toContainEqual({ from: 10, to: 34 });
  expect(link.spawned.map(({ cell }) => cell)).toEqual([18, 10, 2, 3, 4]);
});

test('a refused swap is one diff, which moves nothing', () => {
  const game = gameOn(TOP);
  const frames = framesFor(game.start, moveOn(game, 'g8-h8').steps);
  expect(frames.map(({ diff }) => diff.kind)).toEqual(['refuse']);
  expect(boardOf(frames[0])).toEqual(game.start);
});

test('new gems start above the edge', () => {
  const [, { pieces }] = framesOn(ELL, 'c2-c3', scriptedContext(['01010']));
  const spawned = pieces.filter(({ id }) => id >= 64);
  const startRows = spawned.map(({ cell, motion }) => Math.floor(cell / 8) - motion.rows);
  expect(startRows).toEqual([-1, -2, -3, -1, -1]);
});

test('a plain move is planned at about 0.7 s, and longer falls take longer', () => {
  expect(secondsOf(framesOn(TOP, 'c1-c2', scriptedContext(['445'])))).toBeCloseTo(0.64);
  expect(fallSeconds(4)).toBeCloseTo(2 * fallSeconds(1));
});

test('a cascade quickens up to the flash limit, and no further', () => {
  const allRed = (board) => ({ gems: holesOf(board).map(() => 0), reasons: null });
  const context = moveContext('cascade', allRed, randomStream('1', 'dealer'));
  const seconds = framesOn(TOP, 'c1-c2', context).filter(clearsGems).map(frameSeconds);
  expect(seconds[0]).toBeCloseTo(0.47);
  expect(Math.min(...seconds)).toBeCloseTo(0.44);
});
