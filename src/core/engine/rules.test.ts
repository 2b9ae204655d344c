import { describe, expect, test } from 'vitest';
import { CORNER, ELL, TEE, TOP, WRAP } from '../../testing/boards';
import boards from '../../testing/expected/boards.json';
import cascades from '../../testing/expected/cascades.json';
import { gameOn, moveOn, scriptedContext } from '../../testing/games';
import {
  cellName,
  makeBoardText,
  parseBoard,
  parseSwap,
  swapName,
} from '../formats';
import { tallyMove } from '../game';
import {
  areNeighbors,
  boardAfter,
  FAILSAFE_LINK,
  flaggedCells,
  holesOf,
  legalSwaps,
  moveContext,
  playSwap,
  randomStream,
  scan,
  standsInRun,
  stepsOf,
} from '.';

const names = (board, cells) => cells.map((cell) => cellName(board, cell));
const swapsOf = (board) =>
  legalSwaps(board).map((pair) => swapName(board, pair));
const firstOf = (kind, text, swap) =>
  stepsOf(moveOn(gameOn(text), swap).steps, kind)[0];

test.each(boards)(
  'runs and legal swaps of $board',
  ({ board: text, colors, matched, moves }) => {
    const board = parseBoard(text, colors);
    expect(names(board, flaggedCells(scan(board).flags))).toEqual(matched);
    expect(swapsOf(board)).toEqual(moves);
  },
);

test.each(cascades)('the cascade of $swap on $board', (expected) => {
  const board = parseBoard(expected.board, expected.colors);
  for (const scoring of ['cascade', 'flat']) {
    const context = scriptedContext(expected.dealt, scoring);
    const steps = playSwap(board, parseSwap(board, expected.swap), context);
    expect(
      stepsOf(steps, 'clear').map(({ cells }) => cells.length),
    ).toEqual(expected.cleared);
    expect(tallyMove({ before: { board }, steps }).score).toBe(
      expected.points[scoring],
    );
    expect(makeBoardText(stepsOf(steps, 'scan').at(-1).board)).toBe(
      expected.after,
    );
  }
});

describe('known faults', () => {
  test.each([
    [ELL, 'c2-c3'],
    [TEE, 'd2-d3'],
  ])('a gem that two runs share counts once', (text, swap) => {
    const { cells, points } = firstOf('clear', text, swap);
    expect([cells.length, points]).toEqual([5, 5]);
  });

  test('a run that ends in the last cell is found', () => {
    expect(swapsOf(parseBoard(CORNER))).toEqual(['h7-h8']);
    const { board, cells } = firstOf('clear', CORNER, 'h7-h8');
    expect(names(board, cells)).toEqual(['f8', 'g8', 'h8']);
  });

  test('rows do not wrap', () => {
    const board = parseBoard(WRAP);
    expect(scan(board).runs).toEqual([]);
    expect(swapsOf(board)).toEqual(['c1-c2']);
    expect(areNeighbors(board, parseSwap(board, 'h6-a7'))).toBe(false);
    expect(() => moveOn(gameOn(WRAP), 'h6-a7')).toThrow('Only neighbors');
  });

  test('a clear in the top row is filled, though nothing falls', () => {
    expect(firstOf('drop', TOP, 'c1-c2').falls).toEqual([]);
    const { board, spawns } = firstOf('fill', TOP, 'c1-c2');
    expect(spawns.map(({ cell }) => cellName(board, cell))).toEqual([
      'a1',
      'b1',
      'c1',
    ]);
    expect(holesOf(board)).toEqual([]);
  });
});

test('a swap that flags nothing is swapped back', () => {
  const { steps } = moveOn(gameOn(TOP), 'g8-h8');
  expect(steps.map(({ kind }) => kind)).toEqual(['swap', 'scan', 'refuse']);
  expect(makeBoardText(boardAfter(steps))).toBe(TOP);
});

test('the failsafe ends a cascade that the dealer would feed for ever', () => {
  const allRed = (board) => ({
    gems: holesOf(board).map(() => 0),
    reasons: { kind: 'test' },
  });
  const board = parseBoard(TOP);
  const context = moveContext(
    'cascade',
    allRed,
    randomStream('1', 'dealer'),
  );
  const fills = stepsOf(
    playSwap(board, parseSwap(board, 'c1-c2'), context),
    'fill',
  );

  expect(FAILSAFE_LINK).toBe(30);
  expect(
    fills.findIndex(({ reasons }) => reasons.kind === 'failsafe'),
  ).toBe(29);
  for (const { board, spawns, reasons } of fills.slice(29)) {
    expect(reasons.kind).toBe('failsafe');
    expect(spawns.filter(({ cell }) => standsInRun(board, cell))).toEqual(
      [],
    );
  }
});
