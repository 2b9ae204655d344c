import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyShape, messyBoards } from '../../testing/games';
import {
  below,
  boardAfter,
  cascadeSteps,
  clear,
  drop,
  flaggedCells,
  HOLE,
  holesOf,
  legalSwaps,
  moveContext,
  randomStream,
  range,
  scan,
  swap,
  withGems,
} from '../engine';
import { tallyMove } from '../game';
import { rulesetOf } from '../rulesets';
import * as packed from '.';

const { cellOf, PAD } = packed;
const pack = rulesetOf({}).searchBoard;

function unpack(board) {
  const gems = Array(board.cols * board.rows).fill(HOLE);
  for (let x = PAD; x < board.cols + PAD; x++) {
    for (let shift = 0; shift < 3 * board.rows; shift += 3) {
      gems[cellOf(board, x, shift)] = ((board.columns[x] >>> shift) & 7) - 1;
    }
  }
  return withGems(board, gems);
}

const matched = (board) => flaggedCells(scan(board).flags);

function expectAgreement(board, random) {
  const fast = pack(board);
  expect(unpack(fast)).toEqual(board);
  expect(packed.countMatched(fast)).toBe(matched(board).length);

  const swaps = packed.listSwaps(fast);
  const pairs = swaps.map((each) => packed.unpackSwap(fast, each));
  expect(pairs.map(String).sort()).toEqual(legalSwaps(board).map(String).sort());
  expect(packed.countSwaps(fast)).toBe(pairs.length);
  expect(swaps.map((each) => unpack(packed.afterSwap(fast, each)).gems.join())).toEqual(
    pairs.map((pair) => swap(board, pair).gems.join()),
  );

  const dropped = drop(board).board;
  const cleared = pack(dropped);
  packed.clearAndDrop(cleared);
  expect(unpack(cleared)).toEqual(drop(clear(dropped, matched(dropped))).board);

  const holes = holesOf(dropped);
  const columns = packed.holeColumns(pack(dropped));
  expect(columns).toEqual(holes.map((cell) => (cell % board.cols) + packed.PAD));
  if (holes.length === 0) return;
  const x = columns[below(columns.length, random)];
  const cell = holes[columns.indexOf(x)];
  const tried = range(board.colors).map((gem) => ({
    ...dropped,
    gems: dropped.gems.with(cell, gem),
  }));
  expect(packed.swapsByColor(pack(dropped), x)).toEqual(
    tried.map((each) => legalSwaps(each).length),
  );
  expect(tried.map((_, gem) => packed.gainOf(pack(dropped), x, gem))).toEqual(
    tried.map((each) => matched(each).length - matched(dropped).length),
  );
}

const randomBoard = (shape, holeShare, random) => ({
  ...shape,
  gems: range(shape.cols * shape.rows).map(() =>
    random() < holeShare ? HOLE : below(shape.colors, random),
  ),
});

test('agrees with the readable rules on every size, with and without holes', () => {
  const random = randomStream('packed', 'start');
  for (const shape of everyShape) {
    for (const holeShare of [0, 0.05, 0.3])
      expectAgreement(randomBoard(shape, holeShare, random), random);
  }
});

test('agrees with the readable rules on any board', () => {
  fc.assert(fc.property(messyBoards, (board) => expectAgreement(board, randomStream('', 'start'))));
});

test('counts a column that is all one run', () => {
  expect(
    packed.countMatched(pack({ cols: 10, rows: 10, colors: 7, gems: Array(100).fill(6) })),
  ).toBe(100);
});

test('a fair cascade equals the engine’s, draw for draw', () => {
  for (const shape of everyShape.filter(({ colors }) => colors > 4)) {
    const board = randomBoard(shape, 0, randomStream(JSON.stringify(shape), 'start'));
    const random = randomStream('same', 'dealer');
    const dealer = (dropped) => ({ gems: holesOf(dropped).map(() => below(shape.colors, random)) });
    const steps = cascadeSteps(board, moveContext('cascade', dealer, random));

    const fast = pack(board);
    const { score, links, gems } = tallyMove({ before: { board }, steps });
    expect(packed.fairCascade(fast, 'cascade', randomStream('same', 'dealer'))).toEqual({
      points: score,
      links,
      gems,
    });
    expect(unpack(fast)).toEqual(boardAfter(steps));
  }
});
