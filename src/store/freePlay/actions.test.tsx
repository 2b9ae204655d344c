import { beforeEach, expect, test, vi } from 'vitest';
import { dealingOf, FAIR } from '../../core/dealers';
import { range } from '../../core/engine';
import {
  dailySetup,
  DEFAULT_RULES,
  FREE_PLAY,
  limitedPlay,
  newGame,
  playOut,
  undo,
} from '../../core/game';
import { noticeQueue } from '../../platform/notices';
import { playRandomly } from '../../testing/games';
import { gameHistory, whyNoBest } from '../history/history';
import { freePlay } from './freePlay';
import {
  bringBack,
  playDaily,
  redoMove,
  restart,
  startGame,
  switchRuleset,
  switchTo,
  undoMove,
} from './actions';

const NOON = Date.UTC(2027, 2, 1, 12);
const DAY = 86_400_000;
const short = (seed, moves = 30) =>
  playRandomly({ seed, rules: DEFAULT_RULES, mode: 'short' }, moves).game;
const put = (game) => switchTo({ game, dealing: FAIR });
const now = () => freePlay.getState();
const past = () => gameHistory.getState();
const notice = () => noticeQueue.getState().notices.at(0);

/** Plays the game on the board to its end, as an unassisted player would. */
const finish = () => freePlay.load(playOut(now().game, FREE_PLAY, FAIR, 'random').game);

beforeEach(() => {
  vi.setSystemTime(NOON);
  freePlay.load(newGame({ seed: 'blank', rules: DEFAULT_RULES }));
  freePlay.setState({ dealing: FAIR });
  gameHistory.setState({ games: [], bests: {}, played: [] }, true);
  noticeQueue.setState({ notices: [] });
});

test('autoplay ends with its game', () => {
  put(short('a', 3));
  for (const change of [playDaily, () => bringBack(past().games[0]), restart]) {
    freePlay.setState({ autoplay: true });
    change();
    expect(now().autoplay).toBe(false);
  }
});

test('a finished game is listed once, as it was finished', () => {
  put(short('a'));
  undoMove();
  redoMove();
  freePlay.setState({ dealing: dealingOf('generous') });
  undoMove();
  restart();
  expect(past().games).toMatchObject([{ finished: true, assisted: false, moves: 30 }]);
});

test('a finished game is judged as it first ended', () => {
  playDaily();
  finish();
  undoMove();
  expect(whyNoBest(now().game)).toBe('helped');
  redoMove();
  vi.setSystemTime(NOON + 2 * DAY);
  expect(whyNoBest(now().game)).toBeUndefined();
});

test('a game that is redone to its end reaches the history at once', () => {
  put(undo(short('a')));
  redoMove();
  expect(past()).toMatchObject({ games: [{ finished: true }], bests: {} });
});

test('the offer to bring a game back goes once it is back', () => {
  put(short('a', 3));
  restart();
  expect(notice().action.label).toBe('Bring it back');
  undoMove();
  expect([now().game.setup.seed, notice(), past().games]).toEqual(['a', undefined, []]);
});

test.each([
  ['a daily game on another seed', () => startGame({ ...dailySetup(NOON), seed: 'anything' })],
  ['tomorrow’s daily game', () => startGame(dailySetup(NOON + DAY))],
  ['a seed that was begun before', () => (put(short('a', 1)), startGame(short('a', 0).setup))],
  [
    'the same gems under other scoring',
    () => (
      put(short('a', 1)),
      startGame({ seed: 'a', mode: 'short', rules: { ...DEFAULT_RULES, scoring: 'flat' } })
    ),
  ],
  [
    'a game whose seed was since played further',
    () => (put(short('a', 1)), put(short('a', 5)), bringBack(past().games[0])),
  ],
])('%s sets no best score', (_name, start) => {
  start();
  finish();
  expect([past().games[0].finished, past().bests]).toEqual([true, {}]);
});

test('today’s daily game counts once, even after the history has let it go', () => {
  playDaily();
  finish();
  expect(Object.keys(past().bests)).toEqual(['daily 8x8x6 cascade']);
  restart();
  gameHistory.setState({ games: [], bests: {} });
  playDaily();
  finish();
  expect(past().bests).toEqual({});
});

test('a daily game that was left is resumed, and days in a row make a streak', () => {
  put(playRandomly(dailySetup(NOON), 4).game);
  restart();
  playDaily();
  expect([now().game.position.movesMade, now().game.foreseen]).toEqual([4, false]);
  const streaks = [0, 1, 1, 3].map((days) => {
    vi.setSystemTime(NOON + days * DAY);
    playDaily();
    finish();
    return past().streak.days;
  });
  expect(streaks).toEqual([1, 2, 2, 1]);
});

test('the daily game says that it has sent a rigged dealer away', () => {
  freePlay.setState({ dealing: dealingOf('generous') });
  playDaily();
  expect([now().dealing, notice().text]).toEqual([
    FAIR,
    'The daily game starts with a fair dealer.',
  ]);
});

test('a very long game pushes out no other, and what has to go is mentioned', () => {
  for (const seed of range(13)) put(short(`old ${seed}`, 1));
  const swell = () =>
    gameHistory.setState({
      games: past().games.with(0, { ...past().games[0], saved: 'x'.repeat(650_000) }),
    });
  swell();
  put(short('next', 1));
  expect([past().games.length, notice().text]).toEqual([13, 'Your game was put aside.']);
  swell();
  put(short('last', 1));
  expect([past().games.length, notice().text]).toEqual([
    13,
    expect.stringContaining('let go of 1 older game'),
  ]);
});

test('a look at the other ruleset’s daily game does not spoil this one', () => {
  put(playRandomly(dailySetup(NOON), 3).game);
  switchRuleset('arcade');
  expect(now().game.start.gems).not.toEqual(newGame(dailySetup(NOON)).start.gems);
  freePlay.load(playOut(now().game, limitedPlay(4), FAIR, 'random').game);
  switchRuleset('classic');
  expect([now().game.position.movesMade, now().game.foreseen]).toEqual([3, false]);
});

test('each ruleset’s game waits while the other is played', () => {
  put(short('classic', 3));
  switchRuleset('arcade');
  freePlay.load(playOut(now().game, limitedPlay(2), FAIR, 'random').game);
  const movesUnder = (ruleset) => (switchRuleset(ruleset), now().game.position.movesMade);
  expect(['classic', 'arcade'].map(movesUnder)).toEqual([3, 2]);
});

test('a game that was put aside does not leave the history in silence', () => {
  put(short('waiting', 1));
  restart();
  const [waiting] = past().games;
  gameHistory.setState({
    games: [...range(29).map((n) => ({ ...waiting, seed: `${n}`, finished: true })), waiting],
  });
  freePlay.load(short('last'));
  expect(notice().text).toContain('let go of 1 older game');
});
