import { expect, test } from 'vitest';
import { simulate } from '../../testing/simulate';

test('on level 11, kind closes the gap between bots, and profit makes losses near misses', () => {
  const [honest, kind, profit, sureHonest, sureKind] = simulate(
    '--level 11 --bot random,sure --director all --games 400',
  );
  expect(kind.winRate.low).toBeGreaterThan(honest.winRate.high);
  expect(sureKind.winRate.mean - kind.winRate.mean).toBeLessThanOrEqual(
    (sureHonest.winRate.mean - honest.winRate.mean) / 2,
  );
  expect(profit.nearMissRate.mean).toBeGreaterThanOrEqual(
    Math.max(0.6, 2 * honest.nearMissRate.mean),
  );
});

test('levels 1 to 10 ramp up gently, and level 11 is the wall', () => {
  const rates = simulate('--level 1,2,3,4,5,6,7,8,9,10,11 --games 300').map(
    ({ winRate }) => winRate.mean,
  );
  const drops = rates.slice(1).map((rate, i) => rates[i] - rate);
  expect(rates[0]).toBeGreaterThan(0.95);
  for (const drop of drops.slice(0, -1)) expect(Math.abs(drop)).toBeLessThan(0.16);
  expect(drops.at(-1)).toBeGreaterThan(0.4);
});
