import { expect, test } from 'vitest';
import { ELL, TEE, TOP } from '../../testing/boards';
import { gameOn, moveOn } from '../../testing/games';
import { cellName } from '../formats';
import { diffsOf, bigMatchesOf, framesOf, notesOf, stillFrame } from '.';

const FOUR = '00301123/34012345/51234512/23451234/45123451';
const FIVE = '00300123/34012345/51234512/23451234/45123451';

function firstLink(board, swap) {
  const game = gameOn(board);
  return framesOf(stillFrame(game.start), diffsOf(moveOn(game, swap).steps))[1];
}

const CASES = [
  [TOP, 'c1-c2', []],
  [FOUR, 'c1-c2', ['four at c1']],
  [FIVE, 'c1-c2', ['five at c1']],
  [ELL, 'c2-c3', ['ell at c3']],
  [TEE, 'd2-d3', ['tee at d3']],
];

test.each(CASES)('on %s, %s makes %j', (board, swap, expected) => {
  const frame = firstLink(board, swap);
  const found = bigMatchesOf(frame).map(
    ({ kind, center }) => `${kind} at ${cellName(frame.shape, center)}`,
  );
  expect(found).toEqual(expected);
});

test('a three, a four, a five and an L each have their own sound', () => {
  const tunes = CASES.slice(0, 4).map(([board, swap]) =>
    notesOf(firstLink(board, swap))
      .filter(({ hertz }) => hertz > 400)
      .map(({ at, hertz }) => [at, hertz])
      .join(),
  );
  expect(new Set(tunes).size).toBe(4);
});
