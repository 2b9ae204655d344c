import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FAIR } from '../core/dealers';
import { compact } from '../core/detector/pool';
import { judgeGame } from '../core/detector/verdict';
import { parseReplay } from '../core/replay/read';
import { decode, encode } from '../platform/storage/format';
import { TOP } from '../testing/boards';
import { gameOn } from '../testing/games';
import { gameUnder } from '../testing/loadedGames';
import { blindFormat } from './blind/format';
import { poolFormat } from './detector/format';
import { gameFormat } from './freePlay/format';
import { historyFormat } from './history/format';
import { levelsFormat } from './levels/format';

const stored = (name) => readFileSync(`src/testing/stored/${name}.json`, 'utf8');

test('version 1 of a game opens whole, with its undone move and its dealer', () => {
  const savedGame = decode(gameFormat, stored('game.v1'));
  const { turns, undone, assisted, tally } = savedGame.game;
  expect([turns.length, undone.length, assisted, tally.score]).toEqual([7, 1, true, 30]);
  expect(savedGame.dealing).toEqual({ dealer: 'dice', bias: -0.5 });
  expect(decode(gameFormat, encode(gameFormat, savedGame))).toEqual(savedGame);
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

test('version 1 of the levels opens whole, with the attempt that is under way', () => {
  const levels = decode(levelsFormat, stored('levels.v1'));
  const [{ level, game, log, secret }] = levels.attempts;
  expect(levels.career).toMatchObject({ stars: { 1: 3 }, spent: 3, bombs: 9 });
  expect([level.rules.cols, game.turns.length, game.purchases.length, log.length, secret]).toEqual([
    6,
    2,
    1,
    2,
    true,
  ]);
  expect(decode(levelsFormat, encode(levelsFormat, levels))).toEqual(levels);
  expect(parseReplay(stored('replay-level.v1'))).toEqual(game);
});

test('version 1 of the blind tests opens whole', () => {
  const { games, guesses } = decode(blindFormat, stored('blind.v1'));
  expect([games[0].trial, games[0].game.position.movesMade, guesses]).toEqual([
    'b',
    1,
    [{ trial: 'a', guess: 'for' }],
  ]);
});

test.each(['assisted', 'foreseen'])('a save keeps the mark "%s"', (mark) => {
  const game = { ...gameOn(TOP), [mark]: true };
  expect(decode(gameFormat, encode(gameFormat, { game, dealing: FAIR })).game).toEqual({
    ...game,
    setup: expect.anything(),
  });
});

test('version 2 of a game, a replay and the levels opens whole, under the arcade rules', () => {
  const savedGame = decode(gameFormat, stored('game.v2'));
  const { setup, turns, undone, position } = savedGame.game;
  expect([setup.rules.ruleset, turns.length, undone.length]).toEqual(['arcade', 5, 1]);
  expect(parseReplay(stored('replay.v2')).turns[5].before).toEqual(position);
  expect(decode(gameFormat, encode(gameFormat, savedGame))).toEqual(savedGame);
  const [{ level, game }] = decode(levelsFormat, stored('levels.v2')).attempts;
  expect([level.rules.ruleset, game.turns.length]).toEqual(['arcade', 2]);
});

test('a game is written in the oldest version that can say it', () => {
  const rewritten = (version) =>
    JSON.parse(encode(gameFormat, decode(gameFormat, stored(`game.v${version}`))));
  expect([1, 2].map((version) => rewritten(version).version)).toEqual([1, 2]);
});

test('version 1 of the pool opens whole, and holds what the detector makes of its game today', () => {
  const pool = decode(poolFormat, stored('pool.v1'));
  expect(pool.cases.map(({ name, verdict }) => [name, verdict.rigged])).toEqual([
    ['Endless, seed kept', true],
    ['other.csv, game 1', false],
  ]);
  // Sums can only be added to those of the same suspects, in the same order.
  const today = judgeGame(gameUnder('kept', [[10], [15, 'stingy']]));
  expect(pool.cases[0].verdict.sums).toEqual(compact(today).sums);
  expect(decode(poolFormat, encode(poolFormat, pool))).toEqual(pool);
});

test('version 2 of the pool keeps how each log was weighed', () => {
  const pool = decode(poolFormat, stored('pool.v2'));
  expect(pool.cases.map(({ verdict }) => verdict.log)).toMatchObject([
    { kind: 'moves', incomplete: false },
    { kind: 'refills', missingColor: 5 },
  ]);
  expect(JSON.parse(encode(poolFormat, pool))).toEqual(JSON.parse(stored('pool.v2')));
});
