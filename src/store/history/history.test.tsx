import { expect, test } from 'vitest';
import { FAIR } from '../../core/dealers';
import { DEFAULT_RULES } from '../../core/game';
import { playRandomly } from '../../testing/games';
import { gameHistory, remember } from './history';

test('a best score is the highest of the finished, unassisted games', () => {
  const { game } = playRandomly({ seed: 'best', rules: DEFAULT_RULES, mode: 'short' }, 30);
  const finish = (score, changes = {}) =>
    remember({ game: { ...game, tally: { ...game.tally, score }, ...changes }, dealing: FAIR });
  finish(200);
  finish(100);
  finish(900, { assisted: true });
  finish(900, { position: { ...game.position, movesMade: 29 } });
  expect(gameHistory.getState().bests).toEqual({ 'short 8x8x6 cascade': 200 });
});
