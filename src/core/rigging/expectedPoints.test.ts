import { expect, test } from 'vitest';
import { moveOn, playRandomly } from '../../testing/games';
import { dealingOf } from '../dealers';
import { DEFAULT_RULES, newGame } from '../game';
import { comparisonOf, splitScore } from './comparison';
import { expectedPoints, fairSamples } from './expectedPoints';

const { moves } = playRandomly({ seed: 'worth', rules: DEFAULT_RULES }, 8);

test('a fair dealer is worth exactly nothing, whatever its name', () => {
  const [{ before, action }] = moves;
  const { fair, dealt } = expectedPoints(before, action, dealingOf('lookahead', 0));
  const samples = fairSamples(before, action, 4000);
  expect(dealt).toBe(fair);
  expect(fair / (samples.reduce((sum, { points }) => sum + points, 0) / 4000)).toBeCloseTo(1, 0.7);
});

test.each([
  ['weighted', 0.5, 1],
  ['weighted', -0.5, -1],
  ['cruel', 0, -1],
])('the rigging of %s %d has its side’s sign in every move', (dealer, bias, sign) => {
  for (const { before, action } of moves) {
    const { fair, dealt } = expectedPoints(before, action, dealingOf(dealer, bias));
    expect(Math.sign(dealt - fair)).toBe(sign);
  }
});

test('no average lies below what the move is sure to score, and six deals give no figure', () => {
  const game = newGame({ seed: '13', rules: { ...DEFAULT_RULES, colors: 4 } });
  const { before, action, steps } = moveOn(game, 'd2-d3');
  expect(steps.find(({ kind }) => kind === 'clear').points).toBe(6);
  const expected = expectedPoints(before, action, dealingOf('lookahead', -1));
  expect(expected.dealt).toBeGreaterThanOrEqual(6);
  expect(expected.dealt).toBeLessThan(expected.fair);
  const few = { ...expected, samples: 6 };
  expect(splitScore(6, [few])).toEqual({ score: 6, fair: 46 });
  expect(splitScore(24, [few, few, few, few]).parts.rigging).toBeLessThan(0);
});

test.each([
  ['an exact mean keeps its digits', 130, 0, { dealt: 130, rigging: 90, luck: -7 }],
  ['a rough one is rounded', 2837, 150, { dealt: 2800, rigging: 2800, luck: -2700 }],
  ['a gap within the error is none', 120, 2, { dealt: 120, rigging: 80, luck: 0 }],
  ['a wild one is left out', 2837, 600, undefined],
])('%s', (_name, dealt, error, parts) => {
  const expected = { fair: 40, dealt, samples: 100, variance: error ** 2 };
  expect(splitScore(123, [expected]).parts).toEqual(parts);
});

test('a game’s comparison covers the moves that its record still has', () => {
  const { game } = playRandomly({ seed: 'worth', rules: DEFAULT_RULES }, 3);
  const turns = game.turns.slice(1);
  const expected = turns.map(({ before, action, dealing }) =>
    expectedPoints(before, action, dealing),
  );
  expect(comparisonOf({ ...game, turns }, expected)).toMatchObject({
    moves: 2,
    score: game.tally.score - turns[0].tallyBefore.score,
    parts: { rigging: 0 },
  });
});
