import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { parseSetup } from '../formats';
import { tallyMove } from '../game';
import { achieved } from '../levels';
import { diffsOf, framesOf, stillFrame } from '.';
import { collectedIn } from './collected';

test.each([
  [{ gem: 0 }],
  [{ obstacle: 'jelly' }],
  [{ obstacle: 'crates' }],
  [{ obstacle: 'locks' }],
])('as many things fly as the goal counts: %o', (target) => {
  const board = '......./......./.x.X.x./.0k..1k../.jj.j.jj.j.jj.j.jj/.......';
  const { moves } = playRandomly(
    parseSetup({ ruleset: 'arcade', colors: '4', board }, 'reshuffle'),
    15,
  );
  const flown = moves.map((move) => {
    const frames = framesOf(stillFrame(move.before.board), diffsOf(move.steps));
    return frames.flatMap((frame) => collectedIn(frame, target)).length;
  });
  expect(flown).toEqual(
    moves.map((move) => achieved({ ...target, count: Infinity }, tallyMove(move))),
  );
  expect(Math.max(...flown)).toBeGreaterThan(0);
});
