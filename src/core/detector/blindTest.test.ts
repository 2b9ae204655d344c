import { expect, test } from 'vitest';
import { range } from '../engine';
import { evidenceOfSkill, secretOf } from './blindTest';
import { THRESHOLD } from './evidence';

test('a blind trial is fair half of the time, and a shared one keeps its dealer', () => {
  const fair = range(2000).filter((n) => secretOf(`t${n}`).truth === 'fair').length;
  expect(fair / 2000).toBeCloseTo(0.5, 1);
  expect(
    [...'abcdefgh'].map((trial) => Object.values(secretOf(trial).dealing).join(' ')).join(', '),
  ).toMatchInlineSnapshot(
    `"fair 0, weighted 0.25, weighted 0.25, weighted -1, dice 0.5, fair 0, fair 0, stingy 0"`,
  );
});

test('a guesser who is right half of the time is ever told otherwise at most 1% of the time', () => {
  // The exact chance of each number of right guesses, among those not yet told.
  let untold = [1];
  for (let guesses = 1; guesses <= 200; guesses++) {
    untold = range(guesses + 1).map((right) =>
      evidenceOfSkill(right, guesses - right) >= THRESHOLD
        ? 0
        : ((untold[right] ?? 0) + (untold[right - 1] ?? 0)) / 2,
    );
  }
  const told = 1 - untold.reduce((sum, chance) => sum + chance);
  expect(told).toBeGreaterThan(0.001);
  expect(told).toBeLessThan(0.01);
});
