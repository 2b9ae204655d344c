import { expect, test } from 'vitest';
import { evenly, fromBag, gameUnder, lastRefillsOf, refillsOf } from '../../testing/loadedGames';
import { refillsUnder } from '../../testing/loadedGames';
import { GAP, HOLE, holesOf, legalSwaps, range, scan, withGems } from '../engine';
import { parseBoard } from '../formats';
import { DEFAULT_RULES } from '../game';
import { everyFill, sumsGivenOutcome } from './fills';
import { OTHER, viewOfHole } from './logBoard';
import { judgeRefills, mayLackRefills } from './refillLog';
import { sumsOf } from './sums';

// `npm run bench:detector` measures the rates on many more games, and on longer ones.
const total = (values) => values.reduce((sum, value) => sum + value, 0);

test('a hole anywhere is seen as the rules see it', () => {
  const boards = [
    parseBoard('12345/0.012/2.451/03.12/45123'),
    ...refillsUnder('views', fromBag([1, 1, 1, 1]), 6).map(({ before }) => before),
  ];
  for (const board of boards) {
    const [cell] = holesOf(board);
    const [bare, ...tried] = [HOLE, ...range(6)].map((gem) => {
      const filled = withGems(board, board.gems.with(cell, gem));
      return [total(scan(filled).flags), legalSwaps(filled).length];
    });
    expect(viewOfHole(board, cell, range(6))).toEqual({
      gain: tried.map(([matched]) => matched - bare[0]),
      moves: tried.map(([, swaps]) => swaps - bare[1]),
    });
  }
});

const fills = everyFill(parseBoard('0...1/02145/23451/34512/45123'), range(6));

test('a listed fill has the evidence that its gems have one by one', () => {
  for (const { dealt, ratios } of fills.filter((_, i) => i % 7 === 0)) {
    const { logs } = sumsOf(dealt.map(({ gem, hole }) => ({ ...hole, gem })));
    expect(logs.map((log) => 10 ** log)).toEqual(logs.map((_, i) => expect.closeTo(ratios[i], 6)));
  }
});

// So no choice of rows by their outcome can bend the 1%.
test.each(['run', 'square', 'quiet'])(
  'given a %s fill, no ratio is over 1 on average',
  (outcome) => {
    const all = everyFill(parseBoard('0...1/02245/23451/34512/45123'), range(6));
    const alike = all
      .filter((fill) => fill.outcome === outcome)
      .map((f) => sumsGivenOutcome(f, all));
    const means = alike[0].logs.map((_, i) => total(alike.map(({ logs }) => 10 ** logs[i])));
    // A suspect that never has this outcome is ruled out by it.
    expect(new Set(means.map((sum) => (sum / alike.length).toFixed(9)).filter(Number))).toEqual(
      new Set(['1.000000000']),
    );
    const sumOf = (name) => total(alike.flatMap((sums) => sums[name]));
    expect(sumOf('evenHits')).toBeCloseTo(sumOf('hits'), 6);
  },
);

test('a whole log is weighed whole, also around a reshuffle, a gap and another piece', () => {
  const refills = refillsOf(gameUnder('whole', [[30]])).flat();
  expect(judgeRefills(refills).log).toEqual({
    kind: 'refills',
    incomplete: false,
    used: refills.length,
  });
  const two = [...refills.slice(0, 20), ...refillsUnder('next', evenly, 10)];
  expect(judgeRefills(two).log.incomplete).toBe(false);

  const framed = (board) => ({
    ...board,
    rows: 10,
    gems: [...Array(8).fill(GAP), ...board.gems, ...Array(8).fill(OTHER)],
  });
  const opening = refills.slice(0, 12);
  const { log, evidence } = judgeRefills(
    opening.map(({ before, after }) => ({ before: framed(before), after: framed(after) })),
  );
  expect([log.incomplete, evidence]).toEqual([false, judgeRefills(opening).evidence]);
});

test.each([
  ['fair', 60, false],
  ['stingy', 20, true],
])('from each move’s last refill alone, is %s flagged in %i moves? %s', (dealer, moves, rigged) => {
  const refills = lastRefillsOf(gameUnder('last0', [[moves, dealer]]));
  expect(judgeRefills(refills)).toMatchObject({ rigged, log: { incomplete: true } });
});

test.each([
  [1, 20, 19, true],
  [1, 20, 20, false],
  [10, 100, 20_000, false],
  [11, 100, 20_000, true],
  [4, 20, 20_000, false],
  [4, 19, 20_000, true],
])(
  '%i breaks, %i rows apart, in %i rows: refills may be missing? %s',
  (count, apart, rows, may) => {
    const breaks = range(count).map((i) => 1 + i * apart);
    expect(mayLackRefills(breaks, rows)).toBe(may);
  },
);

test('the evidence against a long fair game of last refills does not grow', () => {
  const rules = { ...DEFAULT_RULES, cols: 6, rows: 6, colors: 4 };
  const refills = lastRefillsOf(gameUnder('long', [[250]], rules));
  const { rigged, final, log } = judgeRefills(refills);
  expect([rigged, final < 0, log.used > 100]).toEqual([false, true, true]);
});

test('a next level with fewer colors accuses nobody', () => {
  const levels = [DEFAULT_RULES, { ...DEFAULT_RULES, colors: 4 }].flatMap((rules) =>
    refillsOf(gameUnder('levels', [[25]], rules)).flat(),
  );
  expect(judgeRefills(levels).rigged).toBe(false);
});

test('a color that stops coming on one board is named', () => {
  const { rigged, log } = judgeRefills(refillsUnder('fewer', fromBag([1, 1, 1, 1, 1, 0])));
  expect([rigged, log.missingColor]).toEqual([true, 5]);
});
