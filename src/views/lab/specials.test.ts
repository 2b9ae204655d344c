import { expect, test } from 'vitest';
import { lookupIn, QUESTIONS } from './questions';

function conclusionOf(classic, arcade, margin) {
  const findings = Object.entries({ classic, arcade }).flatMap(([ruleset, scores]) =>
    scores.map((mean, i) => ({
      report: {
        ruleset,
        bias: 2 * i - 1,
        score: { mean, low: mean - margin, high: mean + margin },
      },
    })),
  );
  return QUESTIONS.find(({ id }) => id === 'specials').conclude(lookupIn(findings), findings);
}

test.each([
  [[60, 900], 5, 'about 490 points more with specials'],
  [[60, 200], 5, 'about 210 points less with specials'],
  [[60, 900], 300, 'cannot tell'],
  [[60, 900], NaN, 'cannot tell'],
])('the slider’s worth with specials follows the data: %j ± %d', (arcade, margin, words) => {
  expect(conclusionOf([50, 400], arcade, margin)).toContain(words);
});
