import { dealingOf } from '../core/dealers';
import { EMPTY_TALLY } from '../core/game';
import { LEVELS, newAttempt } from '../core/levels';

/** 200 points in 20 moves. */
export const PLAIN_LEVEL = { ...LEVELS[0], moveLimit: 20, goal: [{ count: 200 }] };

/**
 * An attempt with a made-up record, for what only reads one. Each turn gives its `points`, under
 * the sum of its `effects`, and may be a `bomb`.
 */
export function attemptOf(script, { level = PLAIN_LEVEL, bought = 0, stuck, ...changes } = {}) {
  const start = newAttempt(level, 'made up');
  let tally = EMPTY_TALLY;
  const turns = script.map(({ points = 0, effects = [], bomb, links = 1 }) => {
    const tallyBefore = tally;
    tally = { ...tally, score: tally.score + points };
    const bias = effects.reduce((sum, { bias }) => sum + bias, 0);
    const action = bomb ? { kind: 'bomb', cell: 0 } : { kind: 'swap', pair: [0, 1] };
    return {
      action,
      dealing: dealingOf('weighted', bias),
      dealt: times(links, []),
      before: start.position,
      tallyBefore,
    };
  });
  const purchases = Array(bought).fill({ after: level.moveLimit, item: 'moves', price: 1 });
  const game = { ...start, turns, tally, purchases, position: { ...start.position, stuck } };
  const log = script.map(({ effects = [] }) => effects);
  return { level, game, log, director: 'profit', secret: false, ...changes };
}

export const times = (count, turn) => Array(count).fill(turn);
