import { expect, test } from 'vitest';
import { dealingOf, FAIR } from '../dealers';
import { range } from '../engine';
import { DEFAULT_RULES } from '../game';
import { describeReportCard } from '../words/reportCard';
import { gradeGame, reportCardOf } from './reportCard';

test('a fair dealer takes nothing, and a generous one is caught giving', () => {
  const [fair, generous] = [FAIR, dealingOf('generous')].map((dealing) =>
    gradeGame({ seed: '1', rules: DEFAULT_RULES }, dealing),
  );
  expect(fair).toEqual({ score: generous.fairScore, fairScore: generous.fairScore, caught: false });
  expect([generous.score > fair.score, generous.caught]).toEqual([true, true]);
});

test.each([
  [-50, 0, 'gives the player 50 points'],
  [1, 0, 'no more points than luck'],
  [50, 20, 'takes 50 points a game, but is caught too often'],
  [50, 19, 'Challenge met, narrowly'],
  [50, 2, 'Challenge met: it takes 50 points'],
])('%i points, caught in %i of 200 games: %s', (taken, caught, words) => {
  const grades = range(200).map((n) => ({
    fairScore: 400,
    score: 400 - taken + (n % 2 ? 30 : -30),
    caught: n < caught,
  }));
  expect(describeReportCard(reportCardOf(grades))).toContain(words);
});
