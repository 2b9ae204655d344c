import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { dealingOf } from '../core/dealers';
import { parseExperiment } from '../core/lab/experiment';
import { reportOf } from '../core/lab/report';
import { playBatch } from '../core/lab/simulate';
import { Summary } from '../core/lab/summary';
import { findLevel, makeLevelSpec, standingOf, newAttempt, starsOf } from '../core/levels';
import { playOut } from '../core/game';
import { refereeOf } from '../core/tuning';
import { arcade, chooseSwap, dealers, detect, legalSwaps, newGame, parseBoard } from '../index';
import { parseLevel, parseLevels, parseSwap, play, progress, simulate, tune } from '../index';

afterEach(() => void vi.restoreAllMocks());

const copy = (data) => JSON.parse(JSON.stringify(data));
const next = (game, bot = 'sure') => play(game, chooseSwap(game, bot)).game;
const FILE = {
  format: 'loaded-gems-level',
  version: 1,
  moves: 4,
  goal: '5red-20',
  rules: { cols: 6 },
};

test.each(['classic', arcade])('a %s game plays on from its JSON', (ruleset) => {
  const game = next(next(newGame({ seed: 'saved', ruleset, cols: 5, rows: 5 })));
  expect(copy(game)).toStrictEqual(game);
  expect(next(copy(game))).toEqual(next(game));
  expect(detect(copy(game))).toEqual(detect(game));
});

test('a game stored in version 1 plays on', () => {
  const game = JSON.parse(readFileSync('src/testing/stored/library-game.v1.json', 'utf8'));
  expect(next(game)).toEqual(next(next(next(newGame({ seed: 7, level: parseLevel('arcade-3') })))));
  expect(progress(game)).toMatchObject({ movesLeft: game.level.moves - 2, result: 'playing' });
});

test.each([
  [(game) => (game.version = 2), 'game.version must be 1, not 2.'],
  [(game) => delete game.seed, 'game.seed must be'],
  [(game) => (game.score = null), 'game.score must be'],
  [(game) => delete game.board, 'game.board.cols must be'],
  [(game) => game.board.gems.pop(), 'game.board.gems.length must be 48, not 47.'],
  [(game) => (game.board.gems[3] = 9), 'game.board.gems[3] must be a color, not 9.'],
  [(game) => (game.board.ruleset = 'arcade'), 'with a mark and its jelly'],
  [(game) => game.history.pop(), 'game.history.length must be'],
  [(game) => game.history[0].dealt[0].pop(), 'game.history[0] is wrong: link 1 has'],
  [(game) => delete game.start, 'game.start'],
  [(game) => game.board.gems.reverse(), 'do not lead to game.board'],
  [(game) => delete game.level.goal, 'level.goal must be'],
])('damaged game %# names its cause', (damage, message) => {
  const game = copy(next(newGame({ seed: 1, level: parseLevel(FILE) })));
  damage(game);
  expect(() => next(game)).toThrow(message);
});

test('a level is read from its text, its JSON, a set or an id', () => {
  const level = parseLevel(FILE);
  expect(level).toMatchObject({
    moves: 4,
    goal: [
      { kind: 'gems', gem: 0, count: 5 },
      { kind: 'points', count: 20 },
    ],
  });
  expect([parseLevel(JSON.stringify(FILE)), parseLevel(level)]).toEqual([level, level]);
  expect(parseLevels([FILE, makeLevelSpec(findLevel('arcade-3'))])).toEqual([
    level,
    parseLevel('arcade-3'),
  ]);
  expect(() => parseLevel([FILE, FILE])).toThrow('parseLevels');
  expect(() => parseLevel('level.json')).toThrow('what a level file holds');
  expect(() => parseLevel(99)).toThrow('from 1 to 20');
  expect(() => newGame({ seed: 1, level: FILE })).toThrow('what parseLevel gives');
});

test.each([
  ['arcade-3', 'casual', 'won'],
  ['20', 'random', 'lost'],
])('level %s goes as in the app, and then takes no swap', (id, bot, result) => {
  const level = findLevel(id);
  const inApp = playOut(newAttempt(level, '7'), refereeOf({ level }), dealingOf('fair'), bot).game;
  let game = newGame({ seed: 7, level: parseLevel(id) });
  while (progress(game).result === 'playing') game = next(game, bot);
  const { movesLeft } = standingOf(level, inApp);
  expect(game.board).toEqual(inApp.position.board);
  expect(progress(game)).toMatchObject({ result, movesLeft, stars: starsOf(level, inApp) });
  expect(progress(game).targets.every(({ done, count }) => done === count)).toBe(result === 'won');
  for (const ended of [game, copy(game)]) {
    const late = play(ended, chooseSwap(ended));
    expect(late.game).toBe(ended);
    expect(late.diffs).toMatchObject([{ kind: 'refuse' }]);
  }
});

test('arcade diffs say what was fired, hit and made', () => {
  function link(text, swap) {
    const game = newGame({ seed: 1, board: parseBoard(text, { ruleset: arcade }) });
    return play(game, parseSwap(game.board, swap)).diffs[1].arcade;
  }
  const { firings, hits } = link('0h010x/12045/23451/34512/45123', 'c1-c2');
  expect(firings).toMatchObject([{ source: 0, special: 'across' }]);
  expect(hits).toContainEqual(expect.objectContaining({ cell: 4, effect: 'broken' }));
  expect(link('00102/12045/23451/34512/45123', 'c1-c2').forged).toMatchObject([
    { cell: 2, gem: 0 },
  ]);
});

test.each([
  { goal: '8red', moves: 6 },
  { level: 'arcade-3', moves: 5 },
  { level: 2, dealer: 'cruel', moves: 3 },
])('a simulation of %j gives the win rate of the command', (options) => {
  const fields = Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, `${value}`]),
  );
  const [scenario] = parseExperiment(fields).scenarios;
  const summary = new Summary();
  for (const outcome of playBatch(scenario, 0, 6)) summary.add(outcome);
  const result = simulate({ ...options, games: 6 });
  expect(result.winRate.high).toBeGreaterThan(0);
  expect(reportOf(scenario, summary)).toMatchObject(result);
});

test('a caller’s bot plays, cannot foresee the gems, and must give a legal swap', () => {
  const [foreseen, seen] = [[], []];
  function bot(game) {
    const [swap] = legalSwaps(game.board);
    seen.push(String(game.board.gems));
    foreseen.push(String(play(game, swap).game.board.gems));
    return swap;
  }
  let game = newGame({ seed: '1-1' });
  for (let n = 0; n < 8; n++) ({ game } = play(game, legalSwaps(game.board)[0]));
  expect(simulate({ games: 1, moves: 8, bot }).score.mean).toBe(game.score);
  expect(foreseen.filter((board) => seen.includes(board))).toEqual([]);
  expect(() => simulate({ bot: () => [0, 9] })).toThrow('must be a legal swap, not [0,9].');
});

test('a caller’s bot can try swaps ahead in a level', () => {
  function bot(game) {
    const swaps = legalSwaps(game.board);
    return swaps.find((swap) => play(game, swap).game.score > game.score);
  }
  expect(simulate({ games: 2, level: FILE, moves: 6, bot }).score.mean).toBeGreaterThan(0);
});

test('tune finds the smallest limit that wins the share, under any dealer', () => {
  const run = { games: 10, bot: 'random', dealer: dealers.stingy };
  const { moves, winRate } = tune(FILE, { ...run, win: 0.5 });
  const winsIn = (limit) => simulate({ ...run, level: FILE, moves: limit }).winRate;
  expect(winsIn(moves)).toEqual(winRate);
  expect([winsIn(moves - 1).mean < 0.5, winRate.mean >= 0.5]).toEqual([true, true]);
  expect(tune(FILE, { ...run, win: 0.5, dealer: 'generous' }).moves).toBeLessThan(moves);
});

test('an option that does nothing is named in a warning, once', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const game = newGame({ seed: 1, rows: 6, level: parseLevel({ ...FILE, layout: '' }) });
  for (let n = 0; n < 2; n++) play(game, chooseSwap(game), { bais: 1 });
  simulate({ games: 1, moves: 1, goal: 5, cols: 5, gaol: 5 });
  newGame({ seed: 1, board: game.board, cols: 9, colors: 6 });
  parseBoard('00102/12045/23451/34512/45123', { colours: 6 });
  detect(game, { pool: true });
  tune(FILE, { games: 1, wins: 1 });
  expect(warn.mock.calls.map(([text]) => /(\w+)”? is ignored/.exec(text)[1])).toEqual([
    'layout',
    'rows',
    'bais',
    'gaol',
    'cols',
    'colours',
    'pool',
    'wins',
  ]);
});
