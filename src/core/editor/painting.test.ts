import { expect, test } from 'vitest';
import { arcadeBoard } from '../../testing/arcade';
import { CRATE, GAP } from '../engine';
import { boardRows } from '../formats';
import { paint, paintedBoard, paintingOf, underRuleset } from './painting';

const painting = paintingOf(arcadeBoard('5hj_x.p/12345/23451/34512/45123'));
const topRow = (each) => boardRows(paintedBoard(each))[0];

test.each([
  [{ gem: 1 }, '1j1111'],
  [{ gem: CRATE }, 'xjxxxx'],
  [{ gem: GAP }, '_____'],
  [{ mark: 'lock' }, '5kj_x.p'],
  [{ jelly: 2 }, '5hjj_xjj.jjpjj'],
  [{ jelly: 0 }, '5h_x.p'],
])('a stroke of %o takes only where it can', (brush, row) => {
  expect(topRow(paint(painting, [0, 1, 2, 3, 4], brush))).toBe(row);
});

test('the classic rules and fewer colors hide cells, and erase none', () => {
  const classic = underRuleset(painting, 'classic');
  expect(topRow(classic)).toBe('5....');
  expect(topRow(underRuleset(paint(classic, [4], { gem: 0 }), 'arcade'))).toBe('5hj_x.0');
  expect(topRow({ ...painting, shape: { ...painting.shape, colors: 4 } })).toBe('.j_x.p');
});
