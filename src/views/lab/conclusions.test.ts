import { expect, test } from 'vitest';
import { parseExperiment } from '../../core/lab/experiment';
import { reportOf } from '../../core/lab/report';
import { Summary } from '../../core/lab/summary';
import { QUESTIONS } from './questions';

/** What a question concludes from made-up means, given for each of its settings. */
function conclusion(id, meansOf, margin = 0.01) {
  const { fields, conclude } = QUESTIONS.find((each) => each.id === id);
  const results = parseExperiment(fields).scenarios.map((scenario) => {
    const setting = reportOf(scenario, new Summary());
    const estimates = Object.entries(meansOf(setting)).map(([name, mean]) => [
      name,
      { mean, low: mean - margin, high: mean + margin },
    ]);
    return { scenario, report: { ...setting, ...Object.fromEntries(estimates) } };
  });
  return conclude(results);
}

const byDealer =
  (scores) =>
  ({ dealer }) => ({ score: scores[dealer] ?? 200 });

test('the dealers are ranked by their scores, not by their names', () => {
  const scores = byDealer({ generous: 50, cruel: 400 });
  expect(conclusion('dealers', scores)).toContain(
    '200 under a fair dealer, 50 under Generous, and 400 under Cruel.',
  );
  expect(conclusion('dealers', scores, 300)).toContain('cannot tell the dealers apart');
});

test('a slider that works backward is reported so', () => {
  expect(conclusion('slider', ({ bias }) => ({ score: 100 - 50 * bias }))).toContain(
    'gives 150% of the fair score at −1, and 0.5 times it at +1',
  );
});

test.each([
  [[60, 900], 5, 'about 490 points more with specials'],
  [[60, 200], 5, 'about 210 points less with specials'],
  [[60, 900], 300, 'cannot tell'],
  [[60, 900], NaN, 'cannot tell'],
])('the slider’s worth with specials follows the data: %j ± %d', (arcade, margin, words) => {
  const scores = ({ ruleset, bias }) => ({
    score: { classic: [50, 400], arcade }[ruleset][bias > 0 ? 1 : 0],
  });
  expect(conclusion('specials', scores, margin)).toContain(words);
});

test.each([
  [100, 90, 5, 'fewer combos matter more: it scores 200 under a fair dealer, 100 with'],
  [190, 90, 5, 'fewer moves matter more'],
  [145, 100, 5, 'cannot tell which'],
  [100, 90, NaN, 'cannot tell which'],
  [
    210,
    400,
    5,
    'cannot tell which costs more: it scores 200 under a fair dealer, 210 with fewer combos, and 400 with',
  ],
])('moves or combos, from 200 to %d to %d ± %d', (weighted, stingy, margin, words) => {
  expect(conclusion('moves-or-combos', byDealer({ weighted, stingy }), margin)).toContain(words);
});

test('skill is tied to the dealer only where the games show it', () => {
  const scores = ({ bot, dealer }) => ({
    score: bot === 'ev' ? ({ dice: 50, cruel: 300 }[dealer] ?? 200) : 100,
  });
  expect(conclusion('skill', scores)).toMatch(
    /scores 2.0 times.* from 0.5 times under .*−0.5 to 3.0 times under Cruel/,
  );
  expect(conclusion('skill', scores, 90)).toContain('cannot tell whether');
});

test('a rare dead board is neither none nor 0.0%', () => {
  const text = conclusion('boards', ({ cols, colors }) => ({
    score: cols * colors,
    reshuffleRate: cols === 5 ? 0 : 0.0002,
  }));
  expect(text).toContain('from 32 with 4 colors to 56 with 7');
  expect(text).toContain('none of these moves on 5 × 5, and 0.02% of these moves on 10 × 10');
});

test('the strong bot is not always ahead, and there may be no offers', () => {
  const text = conclusion('directors', ({ bot, director }) => ({
    winRate: bot === 'random' ? 0.5 : { honest: 0.8, kind: 0.9, profit: 0.4 }[director],
    offers: director === 'profit' ? 0 : 3,
    nearMissRate: director === 'profit' ? NaN : 0.25,
  }));
  expect(text).toContain(
    'Under Honest, the Random bot wins 50% of its attempts: Kind makes no clear difference and Profit makes no clear difference. Under Honest, the Sure bot wins 80% of its attempts: Kind raises that to 90% and Profit lowers that to 40%.',
  );
  expect(text).toContain('no offers. Honest shows it 3.0 offers, with a near-miss rate of 25.0%');
});
