import { expect, test } from 'vitest';
import { arcadeBoard } from '../../testing/arcade';
import { TOP } from '../../testing/boards';
import { cellName, parseBoard } from '../formats';
import { nextIntroductionOn } from './introductions';

test('each thing on a board is introduced once, at a cell that shows it', () => {
  const board = arcadeBoard('0h1234/1b2340/2p3j4k0/xs012/01234');
  const met = [];
  const found = [];
  for (let next = nextIntroductionOn(board, met); next; next = nextIntroductionOn(board, met)) {
    met.push(next.name);
    found.push(`${next.name} ${cellName(board, next.cell)}`);
  }
  expect(found.join(', ')).toBe(
    'stripe a1, blast a2, prism b3, combination a1, jelly c3, lock d3, crate a4, stone b4',
  );
  expect(nextIntroductionOn(parseBoard(TOP), [])).toBeUndefined();
});
