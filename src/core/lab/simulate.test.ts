import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { advise, DEFAULT_RULES, resolveMove } from '../game';
import { forecastComboRate } from '../rigging/forecast';
import { estimateMean, estimateShare, NO_SAMPLES, withSample } from '../statistics';
import { makeCsv } from './csv';
import { parseExperiment } from './experiment';
import { quantileBin, Summary } from './summary';

test('a bot leaves the position alone, and leaving out the reasons changes no deal', () => {
  const dealing = { dealer: 'stingy', bias: 0 };
  for (const { before, action, steps } of playRandomly(
    { seed: '1', rules: DEFAULT_RULES },
    10,
    dealing,
  ).moves) {
    const untouched = structuredClone(before);
    advise(before, 'ev');
    expect(before).toEqual(untouched);
    const terse = resolveMove(before, action, dealing, true).steps;
    expect(terse.map(({ board }) => board)).toEqual(steps.map(({ board }) => board));
    expect(terse).not.toEqual(steps);
  }
});

test('the forecast is near the reference', () => {
  expect(forecastComboRate(DEFAULT_RULES, { dealer: 'weighted', bias: 0.5 })).toBeCloseTo(0.523, 1);
});

test('intervals match worked examples', () => {
  const { low, high } = estimateMean([2, 4, 4, 4, 5, 5, 7, 9].reduce(withSample, NO_SAMPLES));
  expect([low, high]).toEqual([expect.closeTo(3.2125, 2), expect.closeTo(6.7875, 2)]);
  expect(estimateShare(0, 10)).toEqual({ mean: 0, low: 0, high: expect.closeTo(0.2775, 3) });
});

test('lists multiply, and a dealer without a bias is played once', () => {
  const { scenarios } = parseExperiment({ dealer: 'cruel, dice', bias: '-1,1', bot: 'all' });
  expect(scenarios).toHaveLength(4 * 3);
  expect(() => parseExperiment({ dealer: 'cruel', bias: '-1,1' })).toThrow('a dealer that has one');
});

test('a comma within a number makes no list', () => {
  expect(parseExperiment({ games: '1,500', moves: '1,000', bias: '-0,5' })).toMatchObject({
    games: 1500,
    scenarios: [{ moveLimit: 1000, dealing: { bias: -0.5 } }],
  });
  expect(parseExperiment({ goal: '1,000' }).scenarios).toMatchObject([
    { level: { goal: [{ count: 1000 }] } },
  ]);
  expect(parseExperiment({ bias: '0,1', moves: '10,100' }).scenarios).toHaveLength(4);
  expect(() => parseExperiment({ games: '1.000' })).toThrow('a whole number');
  expect(() => parseExperiment({ goal: '1000001' })).toThrow('at most 1000000');
});

test('text in a CSV never runs as a formula, and numbers stay numbers', () => {
  expect(makeCsv([{ seed: '=1+1', bias: -1, score: { mean: 2, low: NaN, high: NaN } }])).toBe(
    'seed,bias,score_mean,score_low,score_high\n"\'=1+1",-1,2,,',
  );
});

test('a summary stays small, however many games it holds', () => {
  const summary = new Summary();
  for (let score = 0; score < 100_000; score++)
    summary.add({ values: { score }, samples: { score: [score] } });
  const { score } = summary.distributions();
  expect([score.length, quantileBin(score, 0.5)]).toEqual([
    370,
    { from: 49_000, to: 50_000, count: 1000, example: 49_000 },
  ]);
});
