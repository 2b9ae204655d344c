import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decode, encode } from '../storage/slot';
import { gameFormat } from './game';
import { historyFormat } from './history';

const stored = (name) => readFileSync(`src/testing/stored/${name}.json`, 'utf8');

test('version 1 of a game opens whole, with its undone move and its dealer', () => {
  const sitting = decode(gameFormat, stored('game.v1'));
  const { turns, undone, assisted, tally } = sitting.game;
  expect([turns.length, undone.length, assisted, tally.score]).toEqual([7, 1, true, 30]);
  expect(sitting.dealing).toEqual({ dealer: 'dice', bias: -0.5 });
  expect(decode(gameFormat, encode(gameFormat, sitting))).toEqual(sitting);
});

test('a stored gem of 99 is refused', () => {
  const damaged = stored('game.v1').replace(/("start": ?")\d/, '$199');
  expect(() => decode(gameFormat, damaged)).toThrow('not a color');
});

test('version 1 of the history opens, and so does the game inside it', () => {
  const { games, bests } = decode(historyFormat, stored('history.v1'));
  expect(bests).toEqual({ 'short 8x8x6 cascade': 412 });
  expect(decode(gameFormat, games[0].saved).game.tally.score).toBe(games[0].score);
});
