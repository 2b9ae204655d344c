import { expect, test } from 'vitest';
import { evenly, gameUnder, moreGreen, refillsUnder } from '../../testing/loadedGames';
import { fill, randomStream, range, shuffled } from '../engine';
import { parseBoard } from '../formats';
import { rewind } from '../game';
import { weighGame, weighLoggedGame, onePerSeed } from './weighedGame';
import { judgePool } from './pool';
import { judgeRefills } from './refillLog';
import { judgeGame } from './verdict';

const fair = range(20).map((n) => judgeRefills(refillsUnder(`fair${n}`, evenly)));
const stingy = judgeGame(gameUnder('one', [[30, 'stingy']]));

test('over all fair deals, a pool’s evidence is 1 on average, less what rounding takes', () => {
  const before = parseBoard('00.12/12345/23451/34512/45123');
  const games = range(6).map((gem) => judgeRefills([{ before, after: fill(before, [gem]).board }]));
  const pools = games.flatMap((a) => games.map((b) => 10 ** judgePool([a, b]).evidence));
  const mean = pools.reduce((sum, each) => sum + each) / pools.length;
  expect(mean).toBeLessThanOrEqual(1);
  expect(mean).toBeGreaterThan(0.995);
});

test('fair games neither flag a pool nor erase a rigged game, in any order', () => {
  expect(judgePool(fair)).toMatchObject({ rigged: false, bestFit: null });
  const pools = range(4).map((n) =>
    judgePool(shuffled([stingy, ...fair], randomStream(`${n}`, 'bot'))),
  );
  expect(pools).toEqual(Array(4).fill(pools[0]));
  expect(pools[0]).toMatchObject({
    rigged: true,
    flagged: 1,
    throughout: false,
    bestFit: { side: 'against', likeliest: { dealer: 'stingy' } },
  });
});

test('a pool catches a color that is 1.35 times as likely, which its games hide', () => {
  const games = range(20).map((n) => judgeRefills(refillsUnder(`green${n}`, moreGreen)));
  const pool = judgePool(games);
  expect(pool).toMatchObject({
    rigged: true,
    throughout: true,
    bestFit: { leaning: { trait: 'green' } },
  });
  expect(pool.flagged).toBeLessThan(3);
  expect(pool.bestFit.leaning.share).toBeCloseTo(1.35 / 6.35, 1);
});

test('of games with one seed, the same one is pooled in either order', () => {
  const game = gameUnder('twin', [[5]]);
  const twins = [rewind(game, 3), game, gameUnder('twin', [[5, 'stingy']])].map((each, i) =>
    weighGame(each, `game ${i}`, 'replay'),
  );
  const { kept, leftOut } = onePerSeed(twins);
  expect([kept.length, kept[0].verdict.moves, leftOut.length]).toEqual([1, 5, 2]);
  expect(onePerSeed(twins.toReversed()).kept).toEqual(kept);
});

test('a log that has grown is the same game, and another log is not', () => {
  const [refills, others] = ['a', 'b'].map((seed) => refillsUnder(seed, evenly, 12));
  const cases = [refills.slice(0, 9), others, refills].map((each, i) =>
    weighLoggedGame({ refills: each }, `${i}`),
  );
  expect(onePerSeed(cases).leftOut.map(({ name }) => name)).toEqual(['0']);
});
