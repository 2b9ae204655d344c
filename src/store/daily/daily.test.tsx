import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import {
  dayAt,
  newDailyGame,
  riggedGemsOfDay,
  secretOfDay,
  streakOn,
} from '../../core/detector/dailyTest';
import { range } from '../../core/engine';
import { advise, dailySeed, DAY, DEFAULT_RULES } from '../../core/game';
import { dailyMessage, timeToNextDay } from '../../core/words/daily';
import { decode, encode } from '../../platform/storage/format';
import { playRandomly } from '../../testing/games';
import { gameHistory } from '../history/history';
import { dailyGames, dayToOpen, guessDay, openDay, streakOf, unfinishedDays } from './daily';
import { dailyFormat } from './format';

const DAY_1 = dayAt(Date.UTC(2027, 2, 1));
const saved = () => dailyGames.getState();

async function moveOn(day) {
  const store = openDay(day);
  const { game } = store.getState();
  await new Promise((done) =>
    store.actAtOnce({ kind: 'swap', pair: advise(game.position, 'sure').pair }, done),
  );
  return store.getState().game;
}

beforeEach(() => {
  dailyGames.setState({ games: [], results: [] }, true);
  gameHistory.setState({ streak: undefined });
});

test('each day’s answer is pinned, and half of all days are fair', () => {
  expect(
    range(8)
      .map((n) => secretOfDay(DAY_1 + n).truth)
      .join(),
  ).toBe('fair,fair,for,fair,fair,for,fair,for');
  const fair = range(2000).filter((n) => secretOfDay(DAY_1 + n).truth === 'fair');
  expect(fair.length / 2000).toBeCloseTo(0.5, 1);
});

test('a save names no dealer, and the rigged gems are the very ones that were dealt', async () => {
  const day = range(9)
    .map((n) => DAY_1 + n)
    .find((each) => secretOfDay(each).truth === 'for');
  for (let move = 0; move < 5; move++) await moveOn(day);
  const [{ game }] = saved().games;
  expect(encode(dailyFormat, saved())).not.toMatch(/weighted|dice/);
  const fills = game.turns.flatMap(({ dealt }) => dealt.map(String));
  const rigged = riggedGemsOfDay(day, game).map(({ fill }) =>
    String(fill.spawns.map(({ gem }) => gem)),
  );
  expect(rigged.length).toBeGreaterThan(0);
  expect(fills).toEqual(expect.arrayContaining(rigged));
});

test('midnight and a clock set back both reopen the game under way, and lose no other', async () => {
  await moveOn(DAY_1);
  expect([-3, 0, 1, 2].map((n) => dayToOpen(saved(), DAY_1 + n) - DAY_1)).toEqual([0, 0, 0, 2]);
  await moveOn(DAY_1 + 1);
  expect(unfinishedDays(saved())).toEqual([DAY_1 + 1, DAY_1]);
  expect((await moveOn(DAY_1)).position.movesMade).toBe(2);
});

test('only the first guess counts, and it carries on the 30-move game’s streak', async () => {
  gameHistory.setState({ streak: { seed: dailySeed((DAY_1 - 1) * DAY, 'arcade'), days: 4 } });
  expect(streakOf(saved(), DAY_1)).toBe(4);
  await moveOn(DAY_1);
  guessDay(DAY_1, 'for');
  guessDay(DAY_1, 'fair');
  gameHistory.setState({ streak: undefined });
  expect(saved().results).toMatchObject([{ day: DAY_1, guess: 'for' }]);
  expect([0, 1, 2].map((n) => streakOf(saved(), DAY_1 + n))).toEqual([5, 5, 0]);
});

test('a longer streak that is imported after the first move carries on too', async () => {
  const endedOn = (day, days) => ({ streak: { seed: dailySeed(day * DAY), days } });
  gameHistory.setState(endedOn(DAY_1 - 9, 20));
  await moveOn(DAY_1);
  gameHistory.setState(endedOn(DAY_1 - 1, 6));
  expect(streakOf(saved(), DAY_1)).toBe(6);
  await moveOn(DAY_1);
  guessDay(DAY_1, 'fair');
  gameHistory.setState(endedOn(DAY_1 - 1, 2));
  expect(streakOf(saved(), DAY_1)).toBe(7);
});

test('a streak survives a clock that is set back, and days finished out of order', () => {
  expect([9, 10, 12, 13, 14].map((today) => streakOn(today, [12, 10, 11]))).toEqual([
    0, 3, 3, 3, 0,
  ]);
});

test('the shared result leaves 100 of its 220 characters for the link', () => {
  const { game } = playRandomly({ seed: 'a', rules: DEFAULT_RULES }, 20);
  const message = dailyMessage({
    day: DAY_1 + 20,
    score: 12_345,
    wasRight: false,
    streak: 1000,
    game,
  });
  expect(message).toMatch(
    /^Loaded Gems, Mar 21: who dealt\?\n💎 12,345 points [▁-▇]{10}\n❌ Guessed wrong · 🔥 1000 days$/,
  );
  expect(message.length).toBeLessThan(120);
});

test('the time to the next game is rounded up', () => {
  expect([0, DAY - 3_660_000, DAY - 1].map(timeToNextDay)).toEqual([
    '24 h 0 min',
    '1 h 1 min',
    '1 min',
  ]);
});

test('version 1 of the daily games opens whole', () => {
  const opened = decode(dailyFormat, readFileSync('src/testing/stored/daily.v1.json', 'utf8'));
  expect(opened.games[0].game.start).toEqual(newDailyGame(DAY_1).start);
  expect([opened.games[0].game.turns.length, streakOf(opened, DAY_1)]).toEqual([2, 4]);
});
