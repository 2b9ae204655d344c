import { expect, test } from 'vitest';
import { CHAIN } from '../../testing/boards';
import { gameOn, moveOn } from '../../testing/games';
import { diffsOf, framesOf, stillFrame } from '.';
import { notesOf } from './notes';

test('each link of a cascade is higher than the last, and lands after it clears', () => {
  const game = gameOn(CHAIN, '22');
  const [swap, ...links] = framesOf(
    stillFrame(game.start),
    diffsOf(moveOn(game, 'c6-c7').steps),
  ).map(notesOf);
  const pitches = links.map(([clear]) => Math.round(clear.hertz));
  expect(pitches).toEqual([523, 587, 659, 784, 880, 1047, 1175, 1319]);
  expect(swap).toHaveLength(2);
  for (const notes of links) expect(notes.at(-1).at).toBeGreaterThan(0.2);
  expect(notesOf(stillFrame(game.start))).toEqual([]);
});
