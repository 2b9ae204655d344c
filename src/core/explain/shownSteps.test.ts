import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ELL, TOP } from '../../testing/boards';
import { gameOn, messyBoards, moveOn } from '../../testing/games';
import { openingSteps } from '../game';
import { boardOf } from '../playback';
import { shownStepsOf } from './shownSteps';

function shownOn(board, swap, seed, fine = false) {
  const game = gameOn(board, seed);
  return shownStepsOf(game.start, moveOn(game, swap).steps, fine);
}
const kindsOf = (shownSteps) => shownSteps.map(({ focus }) => focus.kind).join(' ');

test('a move unfolds in the order of the rules', () => {
  expect(kindsOf(shownOn(TOP, 'g8-h8'))).toBe('start swap scan refuse');
  expect(kindsOf(shownOn(TOP, 'c1-c2', '5'))).toBe('start swap scan clear drop fill scan');
  expect(kindsOf(shownOn(TOP, 'c1-c2', '1'))).toMatch(/scan no-swap reshuffle$/);
});

test('finer steps show the run counter, and add up to the scan', () => {
  const focuses = shownOn(ELL, 'c2-c3', '1', true).map(({ focus }) => focus);
  const scanAt = focuses.findIndex(({ kind }) => kind === 'scan');
  expect(scanAt).toBe(2 + 16);
  expect(focuses[2 + 2].counts).toEqual([1, 1, 1, 2, 3, 1, 1, 1]);
  expect(focuses[scanAt - 1].flags).toEqual(focuses[scanAt].flags);
});

test('at every moment of any board, the gems equal the numbers', () => {
  fc.assert(
    fc.property(messyBoards, fc.boolean(), (board, fine) => {
      const steps = openingSteps({ seed: '1', rules: { ...board, scoring: 'flat' } }, board);
      for (const { frame, focus } of shownStepsOf(board, steps, fine)) {
        expect(boardOf(frame).gems.join()).toBe(focus.board.gems.join());
      }
    }),
    { numRuns: 30 },
  );
});
