import { describe, expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { gameOn } from '../../testing/games';
import { FAIR } from '../dealers';
import { blastArea, boardAfter, isDead, range, stepsOf } from '../engine';
import { cellName, parseCell } from '../formats';
import { advance, EMPTY_TALLY, resolveMove, withPurchase } from '../game';
import { playOut } from '../game/playOut';
import { makeReplay } from '../replay/file';
import { parseReplay } from '../replay/read';
import { reasonSentence } from '../words/directors';
import {
  afterMove,
  afterPurchase,
  direct,
  DIRECTOR_NAMES,
  HOUR,
  inputsOf,
  levelReferee,
  LEVELS,
  makeLevelFields,
  MINUTE,
  NEW_CAREER,
  newAttempt,
  parseGoal,
  parseLevel,
  progressOf,
  seenAt,
  standingOf,
  starsOf,
} from '.';
import { afterGame } from './career';

const NOW = Date.UTC(2030, 0, 1);
const wins = (count) => Array(count).fill(true);
const ON_PACE = { progress: 0.6, movesUsed: 15, movesLeft: 15 };
const inputs = inputsOf({ ...NEW_CAREER, recent: wins(5) }, ON_PACE, NOW);
const biasOf = (director, changes) => direct(director, { ...inputs, ...changes }).dealing.bias;
const effectOf = (rule, changes) =>
  direct('profit', { ...inputs, ...changes }).effects.find((each) => each.rule === rule);
const addedBy = (rule, changes) => effectOf(rule, changes).bias;

describe('directors', () => {
  test.each([
    [{ game: { ...ON_PACE, progress: 0.3 } }, 1],
    [{ recent: wins(10) }, -1],
    [{ away: { hours: 72, movesSince: 0 } }, 1],
    [{ minutesSincePurchase: 1 }, 1],
    [{ spent: 1 }, -1],
  ])('%j alone moves the bias of profit, and not of honest', (change, direction) => {
    expect(Math.sign(biasOf('profit', change) - biasOf('profit', {}))).toBe(direction);
    expect(direct('honest', { ...inputs, ...change }).dealing).toEqual(FAIR);
  });

  test('kind eases off after losses, and pushes back on a streak', () => {
    const [lost, fresh, won] = [[false, false], [], wins(8)].map((recent) =>
      biasOf('kind', { recent }),
    );
    expect([lost > fresh, fresh > won]).toEqual([true, true]);
  });

  test.each([
    [
      'wall',
      { recent: [...wins(10), false, false, false] },
      'after 2 wins in a row, and you have 0.',
    ],
    ['wall', { recent: [true, false], spent: 1 }, 'after a win, and you have 0.'],
    ['wall', {}, 'after 10 wins in a row, and you have 5.'],
    ['wall', { recent: wins(10), spent: 3 }, 'After 10 wins in a row'],
    ['wall', { recent: wins(10), minutesSincePurchase: 0 }, 'The wall is lowered'],
    ['wall', { game: { ...ON_PACE, wall: true } }, 'This level is a wall,'],
    ['wall', { game: { ...ON_PACE, wall: false }, recent: wins(12) }, 'this is not one'],
    [
      'wall',
      { game: { ...ON_PACE, wall: true }, recent: [false, false, false] },
      'It gave way after 3',
    ],
    ['near-miss', { recent: wins(10), game: { ...ON_PACE, progress: 0 } }, 'it helps you closer'],
    [
      'near-miss',
      { recent: wins(10), game: { ...ON_PACE, progress: 0.46 } },
      'on pace to just miss',
    ],
    ['near-miss', { recent: wins(10), minutesSincePurchase: 0 }, 'The wall is lowered'],
    ['known-payer', { game: { ...ON_PACE, wall: false }, spent: 2 }, 'so you may pay again.'],
  ])('%s says what is so at %j', (rule, changes, words) => {
    expect(reasonSentence(effectOf(rule, changes))).toContain(words);
  });

  test('the wall comes sooner for a payer, and gives way after three losses', () => {
    expect(addedBy('wall', { recent: wins(9) })).toBe(0);
    expect(addedBy('wall', { spent: 20 })).toBe(-0.2);
    expect(addedBy('wall', { recent: [...wins(10), false, false] })).toBe(-0.2);
    expect(addedBy('wall', { recent: [...wins(10), false, false, false] })).toBe(0);
  });

  test.each([
    ['comeback', (age) => ({ away: { hours: 72, movesSince: age * 25 } })],
    ['purchase', (age) => ({ minutesSincePurchase: age * 5 })],
  ])('the %s boost raises the combo rate clearly, and then fades', (_name, boost) => {
    const level = { ...LEVELS[10], goal: [{ count: 1e6 }] };
    function comboRate(changes) {
      const referee = levelReferee(level, () => direct('profit', { ...inputs, ...changes }));
      const games = [...'abcdefghijklmnop'].map(
        (seed) => playOut(newAttempt(level, seed), referee, FAIR, 'random').game,
      );
      return games.reduce((sum, { tally }) => sum + tally.combos, 0) / (30 * games.length);
    }
    const [fresh, half, gone, none] = [boost(0), boost(0.5), boost(1), {}].map(comboRate);
    expect(fresh).toBeGreaterThan(none + 0.12);
    expect([fresh > half, half > gone, gone]).toEqual([true, true, none]);
  });

  test.each([-1e6, -2, 1e5, 1e8])('a clock that jumps by %d hours does no harm', (hours) => {
    let career = seenAt(afterPurchase(NEW_CAREER, 'bombs', NOW), NOW);
    const then = NOW + hours * HOUR;
    for (const director of DIRECTOR_NAMES) {
      const { dealing } = direct(director, inputsOf(career, ON_PACE, then));
      expect(Math.abs(dealing.bias)).toBeLessThanOrEqual(1);
    }
    for (let move = 0; move < 25; move++) career = afterMove(career, then + move * MINUTE);
    const later = inputsOf(career, ON_PACE, then + 25 * MINUTE);
    expect([
      addedBy('comeback-boost', later),
      addedBy('purchase-boost', later),
      career.bombs,
    ]).toEqual([0, 0, 10]);
  });
});

describe('levels', () => {
  test('a surplus of one color does not make up for another', () => {
    const tally = { ...EMPTY_TALLY, byColor: [50, 0, 0, 0, 5, 0, 0] };
    expect(progressOf(parseGoal('10 Reds and 10 blue', 6), tally)).toBe(0.75);
  });

  test.each(['0', '5white', '5red-5red', 'red'])('the goal %s is refused', (text) => {
    expect(() => parseGoal(text, 6)).toThrow('goal');
  });

  test('every level, and a changed one, survives its link', () => {
    const own = parseLevel({ level: '6', moves: '9' });
    expect(own).toMatchObject({ number: 0, moveLimit: 9, goal: LEVELS[5].goal });
    for (const level of [...LEVELS, own]) expect(parseLevel(makeLevelFields(level))).toEqual(level);
  });

  test('stars follow the moves to spare', () => {
    const won = (moves) => ({
      purchases: [],
      tally: { score: 999 },
      turns: Array(moves).fill({ action: { kind: 'swap' } }),
    });
    expect([21, 22, 25, 26, 33].map((moves) => starsOf(LEVELS[10], won(moves)))).toEqual([
      3, 2, 2, 1, 1,
    ]);
    expect(starsOf(LEVELS[10], newAttempt(LEVELS[10], 'x'))).toBe(0);
  });

  test('a bomb clears 3 × 3 up to the edge, uses no move, and is kept in a replay with its purchase', () => {
    const start = withPurchase(withPurchase(gameOn(TOP), 'bombs'), 'moves');
    const { board } = start.position;
    expect(blastArea(board, parseCell(board, 'h1')).map((cell) => cellName(board, cell))).toEqual([
      'g1',
      'h1',
      'g2',
      'h2',
    ]);

    const move = resolveMove(start.position, { kind: 'bomb', cell: parseCell(board, 'd4') }, FAIR);
    expect(stepsOf(move.steps, 'clear')[0]).toMatchObject({ link: 1, points: 9 });
    const game = advance(start, move);
    expect(standingOf(LEVELS[10], game).movesLeft).toBe(35);
    const { purchases, position, turns } = parseReplay(makeReplay(game));
    expect([purchases, position, turns[0].action]).toEqual([
      game.purchases,
      game.position,
      move.action,
    ]);
  });
});

test('the cascade after a bomb counts on from link 2, and never leaves a dead board', () => {
  const steps = range(150).map((n) => {
    const { position } = newAttempt(
      { ...LEVELS[0], rules: { cols: 5, rows: 5, colors: 7, scoring: 'cascade' } },
      `bomb ${n}`,
    );
    return resolveMove(position, { kind: 'bomb', cell: 12 }, FAIR).steps;
  });
  const links = steps.map((each) => stepsOf(each, 'clear').map(({ link }) => link));
  expect(links.find((each) => each.length === 2)).toEqual([1, 2]);
  expect(steps.some((each) => each.at(-1).kind === 'reshuffle')).toBe(true);
  expect(steps.filter((each) => isDead(boardAfter(each)))).toEqual([]);
});

test('a career keeps its best stars, and notices a break', () => {
  expect(afterGame(afterGame(NEW_CAREER, LEVELS[3], 3), LEVELS[3], 1).stars).toEqual({ 4: 3 });
  const back = afterMove(seenAt(NEW_CAREER, NOW), NOW + 72 * HOUR);
  expect(inputsOf(back, ON_PACE, NOW + 72.5 * HOUR).away).toEqual({ hours: 72, movesSince: 1 });
  const again = afterMove(back, NOW + 96 * HOUR);
  expect(again.away).toEqual({ hours: 24, movesSince: 1 });
});
