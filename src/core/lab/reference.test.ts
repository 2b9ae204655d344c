import { expect, test } from 'vitest';
import reference from '../../testing/expected/statistics.json';
import { simulate } from '../../testing/simulate';

test.each(reference)('$bot against $dealer $bias agrees with the reference', (expected) => {
  const { bot, dealer, bias = 0 } = expected;
  const [measured] = simulate(`--games 200 --bot ${bot} --dealer ${dealer} --bias ${bias}`);
  for (const metric of ['score', 'linksPerMove', 'gemsPerMove', 'comboRate', 'legalMoves']) {
    const { mean, high } = measured[metric];
    const error = Math.hypot((high - mean) / 1.96, expected[metric].error);
    expect(Math.abs(mean - expected[metric].mean) / error, metric).toBeLessThan(3.5);
  }
});
