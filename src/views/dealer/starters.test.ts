import { expect, test } from 'vitest';
import { DEALER_NAMES, dealingOf } from '../../core/dealers';
import { stepsOf } from '../../core/engine';
import { advise, DEFAULT_RULES, newGame, resolveMove } from '../../core/game';
import { interpreting } from '../../interpreter';
import { STARTERS } from './starters';

const run = interpreting(() => undefined);

function oddsUnder(dealing) {
  return ['1', '2', '3', '4', '5', '6'].flatMap((seed) => {
    const { position } = newGame({ seed, rules: DEFAULT_RULES });
    const { steps } = resolveMove(
      position,
      { kind: 'swap', pair: advise(position, 'random').pair },
      dealing,
    );
    return stepsOf(steps, 'fill')
      .flatMap(({ reasons }) => reasons.hands ?? [])
      .flatMap(({ odds }) => odds.map((chance) => chance.toFixed(9)));
  });
}

test.each(Object.entries(STARTERS))(
  '%s deals, as its namesake does if it has one',
  async (name, own) => {
    const odds = await run(() => oddsUnder({ dealer: 'own', bias: -0.5, name, code: own }));
    if (DEALER_NAMES.includes(name)) expect(odds).toEqual(oddsUnder(dealingOf(name, -0.5)));
    else expect(new Set(odds).size).toBeGreaterThan(1);
  },
);
