import { expect, test } from 'vitest';
import { cli } from '../../testing/cli';
import { simulate } from '../../testing/simulate';
import { range } from '../engine';
import { estimateRatio, NO_RATIOS, withRatio } from '../statistics/ratio';
import { parseExperiment } from './experiment';
import { describeEstimate } from './measures';
import { playScenario } from './simulate';

const sum = (items, value) => items.reduce((total, each) => total + value(each), 0);

test.each([
  ['--level 1 --games 40', { level: '1' }, 40],
  ['--level 11 --director kind --games 12', { level: '11', director: 'kind' }, 12],
  ['--campaign yes --director profit --games 3', { campaign: 'yes', director: 'profit' }, 3],
])('a rate per move is over all the moves of %s', (flags, fields, count) => {
  const [scenario] = parseExperiment(fields).scenarios;
  const runs = range(count).map((index) => playScenario(scenario, index));
  const turns = runs.flatMap(({ games }) => games.flatMap((game) => game.turns));
  const perMove = (value) => ({ mean: expect.closeTo(sum(turns, value) / turns.length, 10) });
  expect(simulate(flags)[0]).toMatchObject({
    comboRate: perMove(({ dealt }) => Number(dealt.length > 1)),
    linksPerMove: perMove(({ dealt }) => dealt.length),
    gemsPerMove: perMove(({ dealt }) => dealt.flat().length),
    reshuffleRate: perMove(({ reshuffle }) => Number(Boolean(reshuffle))),
    legalMoves: {
      mean: expect.closeTo(
        sum(runs, ({ outcome }) => outcome.values.legalMoves * outcome.moves) / turns.length,
        10,
      ),
    },
  });
});

test('a ratio’s interval matches a worked example', () => {
  // 12 of 40 is 0.3, which leaves 1.4, −1, −1.4 and 1. So the error is √(5.92 / 3 / 4) / 10.
  const games = [
    [2, 2],
    [2, 10],
    [4, 18],
    [4, 10],
  ];
  const ratio = games.reduce(
    (before, [hits, moves]) => withRatio(before, hits / moves, moves),
    NO_RATIOS,
  );
  const { mean, high } = estimateRatio(ratio);
  expect([mean, high - mean]).toEqual([expect.closeTo(0.3, 10), expect.closeTo(0.2235, 4)]);
});

test('a dead board that was never seen is not ruled out', () => {
  const [{ reshuffleRate }] = simulate('--dealer dice --bias 0.5 --games 12');
  expect(reshuffleRate).toEqual({ mean: 0, low: 0, high: expect.closeTo(3.8415 / 363.8415, 6) });
});

test.each([
  [0, 0, 0.00013, '0.00% (0.00–0.01)'],
  [0.0002, 0.0001, 0.0003, '0.02% ±0.01'],
  [0.355, 0.35, 0.36, '35.5% ±0.5'],
  [0.5, 0.5, 0.5, '50.0%'],
  [0.5, NaN, NaN, '50.0%'],
])('no margin is printed as zero: %d in %d to %d', (mean, low, high, text) => {
  expect(describeEstimate('reshuffleRate', { mean, low, high })).toBe(text);
});

test('a single game claims no interval', () => {
  expect(cli('simulate --games 1').stdout).not.toContain('interval');
  expect(cli('simulate --games 2').stdout).toContain('95% intervals');
});
