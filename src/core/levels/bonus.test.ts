import { expect, test } from 'vitest';
import { attemptOf, times } from '../../testing/attempts';
import { boardAfter, stepsOf } from '../engine';
import { boardOf, diffsOf, framesOf, stillFrame } from '../playback';
import { afterGame, CAMPAIGNS, NEW_CAREER, withRewards } from '.';
import { bonusOf } from './bonus';

const { arcade, classic } = CAMPAIGNS;

test.each([classic[0], arcade[5], arcade[28]])(
  'each spare move of $name becomes a special that goes off',
  (level) => {
    const { game } = attemptOf(times(level.moveLimit - 5, {}), { level });
    const { spareMoves, points, board, steps } = bonusOf(level, game);
    const cells = stepsOf(steps, 'forge')[0].forged.map(({ cell }) => cell);
    expect([spareMoves, cells.length]).toEqual([5, 5]);
    expect(stepsOf(steps, 'fire').map(({ source }) => source)).toEqual(
      expect.arrayContaining(cells),
    );
    expect(points).toBe(50 + stepsOf(steps, 'clear')[1].cells.length);
    const frames = framesOf(stillFrame(board), diffsOf(steps));
    expect([frames.length, boardOf(frames[1]).gems]).toEqual([2, boardAfter(steps).gems]);
  },
);

test('a win with no move to spare, or with bought ones, has no bonus', () => {
  for (const [moves, bought] of [
    [20, 0],
    [21, 1],
  ]) {
    const { level, game } = attemptOf(times(moves, {}), { bought });
    expect(bonusOf(level, game)).toBeUndefined();
  }
});

test('three stars earn a bomb and a chapter a chest, each once', () => {
  let career = NEW_CAREER;
  const bombsAfter = (level, stars) =>
    (career = withRewards(afterGame(career, level, stars))).bombs;
  expect([
    bombsAfter(arcade[0], 2),
    bombsAfter(arcade[0], 3),
    bombsAfter(arcade[0], 3),
    bombsAfter(classic[9], 1),
    bombsAfter(arcade[9], 1),
    bombsAfter(arcade[9], 3),
    bombsAfter({ ...arcade[19], number: 0 }, 3),
  ]).toEqual([0, 1, 1, 1, 4, 5, 5]);
});

test('stars from before are paid for once, also when the bombs are then used', () => {
  const paid = withRewards({
    ...NEW_CAREER,
    bombs: 2,
    stars: { 1: 3, 'arcade-10': 3, 'arcade-20': 1 },
  });
  expect([paid.bombs, withRewards({ ...paid, bombs: 0 }).bombs]).toEqual([10, 0]);
});
