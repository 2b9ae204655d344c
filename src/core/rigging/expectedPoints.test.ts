import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { dealingOf } from '../dealers';
import { DEFAULT_RULES } from '../game';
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
