import { expect, test } from 'vitest';
import { below, randomStream, range } from '.';

const firstOf = (...key) => randomStream(...key)();

test('seed, purpose and move each change the stream', () => {
  const firsts = ['', '1', '2', '12', '21'].flatMap((seed) =>
    ['start', 'dealer', 'bot'].flatMap((purpose) =>
      range(50).map((n) => firstOf(seed, purpose, n)),
    ),
  );
  expect(new Set(firsts).size).toBe(firsts.length);
});

test('the first draws of neighboring streams are even and unrelated', () => {
  const counts = Array(36).fill(0);
  for (const seed of range(600)) {
    const draws = range(61).map((move) =>
      below(6, randomStream(String(seed), 'dealer', move)),
    );
    for (const move of range(60))
      counts[draws[move] * 6 + draws[move + 1]] += 1;
  }
  const chiSquare = counts.reduce(
    (sum, count) => sum + (count - 1000) ** 2 / 1000,
    0,
  );
  expect(chiSquare).toBeLessThan(70);
});
