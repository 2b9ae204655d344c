import { expect, test } from 'vitest';
import reference from '../../testing/expected/statistics.json';
import { simulate } from '../../testing/simulate';

test.each(reference)('$bot against $dealer $bias agrees with the reference', (expected) => {
  const { bot, dealer, bias = 0 } = expected;
  const [measured] = simulate(`--games 500 --bot ${bot} --dealer ${dealer} --bias ${bias}`);
  for (const metric of ['score', 'linksPerMove', 'gemsPerMove', 'comboRate', 'legalMoves']) {
    const { mean, high } = measured[metric];
    const error = Math.hypot((high - mean) / 1.96, expected[metric].error);
    expect(Math.abs(mean - expected[metric].mean) / error, metric).toBeLessThan(3.5);
  }
});

test.each([
  '--dealer dice --games 200 --bias -1,-0.25,0,0.5,1',
  '--dealer weighted --games 200 --bias -1,-0.25,0,0.5,1',
  '--dealer lookahead --games 10 --bias -1,0,0.25,0.5',
])('the score rises with the bias: %s', (flags) => {
  const scores = simulate(flags).map(({ score }) => score.mean);
  expect(scores).toEqual(scores.toSorted((a, b) => a - b));
  expect(scores.at(-1)).toBeGreaterThan(4 * scores[0]);
});

test('lookahead holds the sure bot to 185 at −1, and outdoes generous at 1', () => {
  expect(
    simulate('--dealer lookahead --bias -1 --bot sure --games 100')[0].score.mean,
  ).toBeLessThanOrEqual(185);
  expect(simulate('--dealer lookahead --bias 1 --games 1')[0].score.mean).toBeGreaterThan(4725);
});

test('ev scores 1.4 times what sure does, within sampling error', () => {
  const [{ score }] = simulate('--bot ev --games 150');
  const sure = reference.find(({ bot, dealer }) => bot === 'sure' && dealer === 'fair');
  expect(score.high).toBeGreaterThan(1.4 * sure.score.mean);
});
