import { expect, test } from 'vitest';
import { parseExperiment } from '../../core/lab/experiment';
import { resultOf } from '../../core/lab/report';
import { Summary } from '../../core/lab/summary';
import { axisOf } from '../../core/lab/sweep';
import { playGames, tune } from '../../core/tuning';
import { simulate } from '../../testing/simulate';
import { linesOf, namesOf } from './names';
import { recommendMoves, recommendNearest } from './recommend';

const describeBottlenecks = (fields) =>
  parseExperiment(fields).scenarios.map((scenario) => resultOf(scenario, new Summary()));

async function movesFor(fields, share, games) {
  const line = describeBottlenecks(fields);
  return recommendMoves(
    line,
    await tune(line[0].scenario, share, games, async (...order) => playGames(...order)),
    share,
  );
}

test('the moves that are read off win that share, and one fewer does not', async () => {
  const { text, address, curve } = await movesFor({ goal: '10red', moves: '10,30,50' }, 0.6, 50);
  const moves = Number(/needs (\d+) moves/.exec(text)[1]);
  const [fewer, enough] = simulate(`--goal 10red --moves ${moves - 1},${moves} --games 50`).map(
    ({ winRate }) => winRate.mean,
  );
  expect([fewer < 0.6, enough >= 0.6]).toEqual([true, true]);
  expect(text).toContain(`wins ${Math.round(100 * enough)}% (`);
  expect(curve.find(({ limit }) => limit === moves - 1).mean).toBe(fewer);
  expect(address).toContain(`moves=${moves}`);
});

test('a goal beyond every limit gets no number and no link', async () => {
  expect(await movesFor({ goal: '1000000', moves: '10,30' }, 0.6, 1)).toEqual({
    text: 'No limit up to 200 moves wins 60%.',
    curve: expect.any(Array),
  });
});

test.each([
  [[0.1, 0.5, 0.9], 'The nearest to 60% here is a bias of 0, which wins 50%'],
  [[0.9, 0.1, 0.65], 'The nearest to 60% here is a bias of +1, which wins 65%'],
  [[0.1, 0.3, 0.2], 'Every setting here wins less than 60%. The nearest is a bias of 0'],
  [[0.7, 0.8, 0.9], 'Every setting here wins more than 60%. The nearest is a bias of −1'],
  [[0.1, 0.2, 0.6], 'The nearest to 60% here is a bias of +1'],
])('a bias is read from the settings played: %j', (rates, words) => {
  const line = describeBottlenecks({ goal: '300', bias: '-1,0,1' }).map(
    ({ scenario, report }, i) => ({
      scenario,
      report: { ...report, winRate: { mean: rates[i], low: 0, high: 1 } },
    }),
  );
  expect(recommendNearest(line, 'bias', 0.6).text).toContain(words);
});

test.each([
  [{ level: '11', bot: 'sure', moves: '15,20,30' }, 'moves', ['']],
  [{ level: '10,11', moves: '15,20,30' }, 'moves', ['level 10', 'level 11']],
  [{ level: 'all', moves: '15,30' }, 'level', ['15 moves', '30 moves']],
  [{ level: '3,11', bot: 'random,sure' }, 'level', ['Random bot', 'Sure bot']],
  [{ size: '5,6', colors: '4,5' }, 'colors', ['5 × 5', '6 × 6']],
])('%j is drawn along its %s, a line for each of %j', (fields, axis, lines) => {
  const results = describeBottlenecks(fields);
  expect([axisOf(results), [...linesOf(results, axis).keys()]]).toEqual([axis, lines]);
  expect(new Set(namesOf(results)).size).toBe(results.length);
});

test('levels of two campaigns share no axis', () => {
  expect(axisOf(describeBottlenecks({ level: '1,2,arcade-1' }))).toBeUndefined();
});
