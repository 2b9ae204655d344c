import { expect, test } from 'vitest';
import { GAP, range } from '../../../core/engine';
import { diffsOf, framesOf, stillFrame } from '../../../core/playback';
import { strewnBoard } from '../../../testing/arcade';
import { showpiece, SHOWPIECES } from '../../../testing/showpieces';
import { blockerSparks, jellySparks } from './breakSparks';
import { loopsOf } from './outline';
import { glowsOf } from './waveSparks';

function firstLink(name) {
  const { before, steps } = showpiece(name).move;
  return framesOf(stillFrame(before.board), diffsOf(steps))[1];
}

test('the outline winds once around each cell of the board, and around no gap', () => {
  for (const board of range(60).map((seed) => strewnBoard(seed))) {
    const edges = loopsOf(board, board.gems).flatMap((loop) =>
      loop.map((to, i) => [loop.at(i - 1), to]),
    );
    const windings = board.gems.map((_, cell) => {
      const [x, y] = [(cell % board.cols) + 0.5, Math.floor(cell / board.cols) + 0.5];
      const crossed = edges.filter(([from, to]) => from[0] > x && from[1] < y !== to[1] < y);
      return crossed.reduce((sum, [from, to]) => sum + Math.sign(to[1] - from[1]), 0);
    });
    expect(windings).toEqual(board.gems.map((gem) => (gem === GAP ? 0 : 1)));
  }
});

test.each([false, true])(
  'no glow fades until the last wave has passed (reducedMotion: %s)',
  (reducedMotion) => {
    const links = Object.keys(SHOWPIECES).map(firstLink);
    const lateness = links.flatMap(({ shape, schedule }) =>
      glowsOf(shape, schedule, reducedMotion).map(({ poses }) => poses.at(-2).at - schedule.sweep),
    );
    expect(lateness.length).toBeGreaterThan(20);
    expect(Math.min(...lateness)).toBeGreaterThan(0);
  },
);

test('jelly and blockers keep their old look until their wave arrives', () => {
  const frame = firstLink('blockers');
  const breaks = [jellySparks, blockerSparks]
    .flatMap((sparksOf) => sparksOf(frame, frame.diff.arcade.hits, frame.schedule, true))
    .map(({ look, poses: [{ x, y, at }] }) => `${'abcdefg'[x]}${y + 1} ${look} ${at.toFixed(2)}`);
  expect(breaks.sort()).toEqual([
    'a4 lg-gem--4 0.00',
    'b4 lg-jelly-2 0.15',
    'b5 lg-gem--4 0.00',
    'c4 lg-jelly-1 0.00',
    'd4 lg-jelly-1 0.00',
    'e4 lg-lock 0.24',
    'f4 lg-gem--4 0.27',
    'g4 lg-gem--5 0.30',
  ]);
});
