import { expect, test } from 'vitest';
import { arcadeGameOn } from '../../testing/arcade';
import { TOP } from '../../testing/boards';
import { gameAfter, gameOn, playRandomly } from '../../testing/games';
import { dealingOf } from '../dealers';
import { makeSetupFields } from '../formats';
import { makeReplay } from '../replay/file';
import { parseReplay } from '../replay/read';
import { makeSave } from '../replay/save';
import { dailySetup } from './daily';
import { DEFAULT_RULES, newGame } from './game';
import { playOut } from './playOut';
import { limitedPlay } from './referee';
import { takeOver } from './undo';

const viaReplay = (game) => parseReplay(makeReplay(game));

test('a game that is taken over before its first rigged move is fair', () => {
  const fair = playRandomly({ seed: 'a', rules: DEFAULT_RULES }, 3).game;
  const rigged = viaReplay(playOut(fair, limitedPlay(5), dealingOf('generous'), 'random').game);
  expect(
    [2, 3, 4]
      .map((moves) => takeOver(rigged, moves))
      .map(({ game, dealing }) => [game.rigged, dealing.dealer]),
  ).toEqual([
    [false, 'fair'],
    [false, 'fair'],
    [true, 'generous'],
  ]);
});

test('a friend’s daily game is taken over as a short one, and not as one’s own daily', () => {
  const { game } = takeOver(viaReplay(playRandomly(dailySetup(0), 3).game), 1);
  expect(game.setup.mode).toBe('short');
});

test('a game on a chosen board keeps its start when it is taken over', () => {
  const { game } = takeOver(viaReplay(gameAfter(gameOn(TOP), 'c1-c2')), 1);
  expect(makeSetupFields(game.setup).board).toBe(TOP);
  expect(
    takeOver(viaReplay(playRandomly({ seed: 'a', rules: DEFAULT_RULES }, 1).game), 1).game.setup
      .board,
  ).toBeUndefined();
});

test('a save stays within its cap, however many moves are undone', () => {
  const { game } = playRandomly({ seed: 'a', rules: DEFAULT_RULES }, 1);
  const long = { ...game.turns[0], dealt: Array(30).fill(Array(30).fill(0)) };
  const save = makeSave({ ...game, undone: Array(4600).fill(long) });
  expect(JSON.stringify(save).length).toBeLessThanOrEqual(1_501_000);
  expect(save.undone.length).toBeGreaterThan(1000);
});

test('a layout of jelly alone is kept when its replay is taken over', () => {
  const { game } = takeOver(viaReplay(arcadeGameOn(Array(8).fill('.j'.repeat(8)).join('/'))), 0);
  expect(newGame(game.setup).start.jelly).toEqual(Array(64).fill(1));
});
