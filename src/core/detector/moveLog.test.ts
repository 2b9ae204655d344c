import { expect, test } from 'vitest';
import { gameUnder, misread, movesOf } from '../../testing/loadedGames';
import { fill, randomStream, range, swap } from '../engine';
import { clearAndDrop, logBoardText } from './logBoard';
import { judgeMoves, parseMove } from './moveLog';
import { areTooFew } from './verdict';

// `npm run bench:detector` measures the rates on many more games, and on longer ones.
const REST = '12345/23451/00102/34512/45123';
const usedOf = (board, pair, next = board) =>
  judgeMoves([parseMove(board, pair), parseMove(next, '')]).log.used;

test.each([
  ['three in a row', REST, 'c3-d3', 1],
  ['a gap and another piece that are out of the way', '12345/23451/00102/34512/?512_', 'c3-d3', 1],
  ['no swap', REST, '', 0],
  ['no run', REST, 'a1-b1', 0],
  ['four in a row', '12345/23051/00102/34512/45123', 'c2-c3', 0],
  ['two runs', '12315/23411/00102/34532/45123', 'c3-d3', 0],
  ['a square', '12345/20051/00102/34512/45123', 'c3-d3', 0],
  ['another piece beside the run', '12345/23451/00102/?4512/45123', 'c3-d3', 0],
  ['another piece above it', '?2345/23451/00102/34512/45123', 'c3-d3', 0],
  ['a gap above it', '_2345/23451/00102/34512/45123', 'c3-d3', 0],
  ['gems that fall into a run', '12345/23451/00102/24512/25123', 'c3-d3', 0],
  ['gems that fall into a square', '12345/33451/00102/33512/45123', 'c3-d3', 0],
])('a move with %s is used or not', (_, board, pair, used) => {
  expect(usedOf(board, pair)).toBe(used);
});

const move = parseMove(REST, 'c3-d3');
const dropped = clearAndDrop(swap(move.board, move.swap));
const nextWith = (gems) => logBoardText(fill(dropped, gems).board);

test('an outcome is unseen if the next board differs only far from the holes, or in size', () => {
  const quiet = nextWith([3, 4, 5]);
  const nexts = [
    quiet,
    quiet.replace('/12351', '/12051'),
    `${quiet.slice(0, -1)}0`,
    `${quiet}/12345`,
  ];
  expect(nexts.map((next) => usedOf(REST, 'c3-d3', next))).toEqual([1, 1, 0, 0]);
});

test('over all fair deals, with repeats dealt again, no suspect’s ratio is over 1 on average', () => {
  const small = parseMove('12312/23123/00102/31231/12312', 'c3-d3');
  const holed = clearAndDrop(swap(small.board, small.swap));
  const logs = range(64)
    .map((n) => [n % 4, (n >> 2) % 4, n >> 4])
    // Three alike are dealt again, unless they take the 1 beside them along.
    .filter((gems) => new Set(gems).size > 1 || gems[0] === 1)
    .map((gems) => judgeMoves([small, { board: fill(holed, gems).board }], 4).sums.logs);
  const means = logs[0].map(
    (_, i) => logs.reduce((sum, each) => sum + 10 ** each[i], 0) / logs.length,
  );
  expect(Math.max(...means)).toBeCloseTo(1, 9);
  expect(Math.max(...logs.flat())).toBeGreaterThan(0.5);
});

const fair = gameUnder('fair', [[40]]);
const random = randomStream('faults', 'bot');

test.each([
  ['read rightly', movesOf(fair), false],
  [
    'with its cascades unseen',
    movesOf(fair).map((each, i) =>
      fair.turns[i]?.dealt.length > 1 ? { board: each.board } : each,
    ),
    true,
  ],
  [
    'with a tenth of its rows missing',
    movesOf(fair).filter((_, i) => i % 10 > 0),
    expect.any(Boolean),
  ],
  ['with a cell in a hundred misread', misread(movesOf(fair), 0.01, random), true],
])('a fair game %s is not flagged', (_, moves, incomplete) => {
  expect(judgeMoves(moves)).toMatchObject({ rigged: false, log: { kind: 'moves', incomplete } });
});

test.each([
  ['stingy', 20, 'against'],
  ['generous', 40, 'for'],
])('%s is flagged within %i moves', (dealer, moves, side) => {
  expect(judgeMoves(movesOf(gameUnder('a', [[moves, dealer]]))).stretches[0].side).toBe(side);
});

test('a start that is played again counts once', () => {
  const start = movesOf(fair).slice(0, 8);
  const again = judgeMoves(range(20).flatMap(() => start));
  expect([again.rigged, again.log.used]).toEqual([
    false,
    judgeMoves([...start, start[0]]).log.used,
  ]);
});

test('a color that the board has only two of is no color of the dealer’s', () => {
  const withStray = movesOf(fair).map(({ board, swap }) => ({
    board: { ...board, gems: board.gems.with(56, 9).with(63, 9) },
    swap,
  }));
  expect(judgeMoves(withStray).rigged).toBe(false);
});

test('a few moves are too few, and several such games together are not', () => {
  const few = [0, 10, 20].map((from) => judgeMoves(movesOf(fair).slice(from, from + 9)));
  expect([areTooFew(few.slice(0, 1)), areTooFew(few)]).toEqual([true, false]);
});
