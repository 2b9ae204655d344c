import { expect, test } from 'vitest';
import { weighGame } from '../../core/detector/weighedGame';
import { range } from '../../core/engine';
import { encode } from '../../platform/storage/format';
import { gameUnder } from '../../testing/loadedGames';
import { POOL_LIMITS, poolFormat } from './format';
import { addToPool, detectorPool } from './pool';

test('a full pool is small, takes what fits, and still renews a game that it has', () => {
  const weighed = weighGame(gameUnder('full', [[20], [20, 'stingy']]), 'x'.repeat(999), 'replay');
  const withSeed = (seed) => ({ ...weighed, seed: `${seed}` });
  addToPool(range(POOL_LIMITS.games).map(withSeed));
  const full = detectorPool.getState();
  expect(encode(poolFormat, full).length).toBeLessThan(450_000);

  expect(addToPool([withSeed(0), withSeed('new')])).toEqual({ leftOut: [], overflow: 1 });
  expect(detectorPool.getState()).toEqual(full);
  expect(addToPool([{ ...withSeed(3), name: 'again' }]).overflow).toBe(0);
  expect(detectorPool.getState().cases[3].name).toBe('again');
});
