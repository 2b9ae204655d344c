import { describe, expect, test } from 'vitest';
import deals from '../../testing/expected/deals.json';
import { playRandomly } from '../../testing/games';
import {
  fill,
  flaggedCells,
  holesOf,
  legalSwaps,
  randomStream,
  range,
  scan,
  stepsOf,
} from '../engine';
import { cellName, parseBoard } from '../formats';
import { DEFAULT_RULES } from '../game';
import { DEALER_NAMES, dealingOf, FAIR, hasBias, createDealer } from '.';
import { cruel } from './cruel';
import { lookahead } from './lookahead';

const terms = (bias = 0, seed = 'test') => ({
  bias,
  scoring: 'cascade',
  random: randomStream(seed, 'dealer'),
});
const dealOn = (board, name, bias = 0, seed = 'test') =>
  createDealer(
    dealingOf(name, bias),
    'cascade',
    randomStream(seed, 'dealer'),
  )(board, 1);
const matchedCount = (board) => flaggedCells(scan(board).flags).length;
const movesOf = (dealing, count, rules = DEFAULT_RULES) =>
  playRandomly({ seed: 'dealers', rules }, count, dealing).moves;
const reasonsOf = (moves) =>
  moves
    .flatMap(({ steps }) => stepsOf(steps, 'fill'))
    .map(({ reasons }) => reasons);
const THREE_HOLES = parseBoard(deals[0].board);

test.each(deals)('the deals on $board', (expected) => {
  const board = parseBoard(expected.board, expected.colors);
  expect(holesOf(board).map((cell) => cellName(board, cell))).toEqual(
    expected.order,
  );

  for (const [dealing, odds] of Object.entries(expected.odds)) {
    const [name, bias = 0] = dealing.split(' ');
    const [hand] = dealOn(board, name, Number(bias)).reasons.hands;
    expect(hand).toEqual({
      gain: expected.gain,
      moves: expected.moves,
      odds: odds.map((chance) => expect.closeTo(chance, 5)),
    });
  }

  const filled = fill(board, dealOn(board, 'cruel').gems).board;
  expect({
    matched: matchedCount(filled),
    moves: legalSwaps(filled).length,
  }).toEqual(expected.cruel);
});

describe('cruel', () => {
  test('equals brute force on small cases', () => {
    const boards = [4, 5].flatMap((colors) =>
      movesOf(FAIR, 40, { cols: 5, rows: 6, colors, scoring: 'flat' })
        .flatMap(({ steps }) =>
          stepsOf(steps, 'drop').map(({ board }) => board),
        )
        .filter((board) => holesOf(board).length <= 4),
    );
    expect(boards.length).toBeGreaterThan(50);
    for (const board of boards) {
      const fills = holesOf(board).reduce(
        (found) =>
          found.flatMap((gems) =>
            range(board.colors).map((gem) => [...gems, gem]),
          ),
        [[]],
      );
      const quiet = fills
        .map((gems) => fill(board, gems).board)
        .filter((each) => matchedCount(each) === matchedCount(board));
      const { gems, reasons } = dealOn(board, 'cruel');
      const fewest = Math.min(
        ...quiet.map((each) => legalSwaps(each).length),
      );
      expect(legalSwaps(fill(board, gems).board)).toHaveLength(fewest);
      expect(reasons.compared[0]).toEqual({ gems, value: fewest });
    }
  });

  test('proves its answer in at least 99.9% of deals on the default board', () => {
    const reasons = reasonsOf(movesOf(dealingOf('cruel'), 3000));
    expect(
      reasons.filter(({ finished }) => finished).length / reasons.length,
    ).toBeGreaterThanOrEqual(0.999);
  });

  test('says when its budget runs out, and hands over to stingy', () => {
    const board = parseBoard(
      '......../......../......../01230123/23012301',
    );
    const dealer = cruel.search(terms(), 10);
    const { gems, reasons } = dealer(
      parseBoard('......../......../......../01203123/23012301', 4),
      1,
    );
    expect([gems.length, reasons.finished]).toEqual([24, false]);
    const next = dealer(board, 2).reasons;
    expect(next.insteadOfSearch).toBe('out-of-budget');
    expect(next.hands).toHaveLength(24);
  });
});

describe('lookahead', () => {
  test('compares every fill of three holes, and samples more', () => {
    const { gems, reasons } = dealOn(THREE_HOLES, 'lookahead', -1);
    expect(reasons).toMatchObject({
      goal: 'fewest-points',
      exhaustive: true,
      finished: true,
    });
    expect(reasons.compared[0].gems).toEqual(gems);
    const values = reasons.compared.map(({ value }) => value);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    expect(
      dealOn(
        parseBoard('......../01230123/23012301/01230123/23012301'),
        'lookahead',
        1,
      ).reasons.exhaustive,
    ).toBe(false);
  });

  test('looks past the first clear', () => {
    expect(
      dealOn(THREE_HOLES, 'lookahead', 1).reasons.nodes,
    ).toBeGreaterThan(6 ** 3);
  });

  test('says when its budget runs out, and hands over', () => {
    const dealer = lookahead.search(terms(1), 20);
    expect(dealer(THREE_HOLES, 1).reasons.finished).toBe(false);
    const { insteadOfSearch, hands } = dealer(THREE_HOLES, 2).reasons;
    expect([insteadOfSearch, hands[0].odds]).toEqual([
      'out-of-budget',
      deals[0].odds.generous,
    ]);
  });
});

test.each(DEALER_NAMES.filter(hasBias))(
  '%s at 0 deals exactly as the fair dealer does',
  (name) => {
    const dealt = (dealing) =>
      playRandomly(
        { seed: '0', rules: DEFAULT_RULES },
        60,
        dealing,
      ).game.turns.map((turn) => turn.dealt);
    expect(dealt(dealingOf(name, 0))).toEqual(dealt(FAIR));
  },
);

test.each([
  ['stingy', 0],
  ['cruel', 0],
  ['generous', 0],
  ['lookahead', -1],
])('%s favors no color for its number', (name, bias) => {
  const shares = (text) => {
    const board = parseBoard(text, 7);
    const dealt = range(600).map(
      (seed) => dealOn(board, name, bias, String(seed)).gems[0],
    );
    return range(7).map(
      (color) => dealt.filter((gem) => gem === color).length / dealt.length,
    );
  };
  // With the colors numbered the other way round, the chances must turn round too.
  const text = '0.123/23301/01123/23001/01233';
  const renumbered = shares(
    text.replace(/\d/g, (digit) => 6 - digit),
  ).reverse();
  shares(text).forEach((share, color) =>
    expect(Math.abs(share - renumbered[color])).toBeLessThan(0.09),
  );
});

test.each(['generous', 'lookahead'])(
  '%s at 1 finishes every move on 10 × 10 with 4 colors',
  (name) => {
    const moves = movesOf(dealingOf(name, 1), 6, {
      cols: 10,
      rows: 10,
      colors: 4,
      scoring: 'cascade',
    });
    expect(reasonsOf(moves).some(({ kind }) => kind === 'failsafe')).toBe(
      true,
    );
    for (const { steps } of moves)
      expect(scan(steps.at(-1).board).runs).toEqual([]);
  },
);
