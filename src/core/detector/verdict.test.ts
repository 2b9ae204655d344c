import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { bestOfFour, evenly, gameUnder, refillsOf, refillsUnder } from '../../testing/loadedGames';
import { dealingOf } from '../dealers';
import { fill, HOLE, holesOf, range } from '../engine';
import { parseBoard } from '../formats';
import { DEFAULT_RULES, rewind } from '../game';
import { gemsDealtIn } from './dealtGems';
import { judgeRefills } from './refillLog';
import { sumsOf } from './sums';
import { evidenceByMove } from './switching';
import { judgeGame } from './verdict';

// `npm run bench:detector` measures these rates on thousands of games.
const verdicts = (games, ...stints) =>
  range(games).map((n) => judgeGame(gameUnder(`d${n}`, stints)));
const flagged = (all) => all.filter(({ rigged }) => rigged).length / all.length;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const everyFill = (before, colors) =>
  holesOf(before)
    .reduce((fills) => fills.flatMap((gems) => colors.map((gem) => [...gems, gem])), [[]])
    .map((gems) => ({ before, after: fill(before, gems).board }));

// That makes the evidence a martingale, and its 1% follows.
test.each([
  ['every color is known', '00.12/12345/2.451/34512/45123', 6, range(6)],
  ['two colors have not been seen yet', '00.12/12312/2.321/31212/13123', undefined, range(6)],
  ['the colors have gaps', '11.36/63163/3.631/16316/63163', undefined, [1, 3, 5, 6]],
])('over all fair deals, the evidence is 1 on average when %s', (_, text, colors, dealt) => {
  const finals = everyFill(parseBoard(text, 7), dealt).map(
    (refill) => 10 ** judgeRefills([refill], colors).final,
  );
  expect(mean(finals)).toBeCloseTo(1, 9);
  expect(Math.max(...finals)).toBeGreaterThan(1.1);
});

test('it is still 1 on average over two moves, between which dealers may change', () => {
  const { turns } = gameUnder('two', [[1]]);
  const [hole] = [...gemsDealtIn(turns)][0];
  const logs = range(6).map((gem) => sumsOf([{ ...hole, gem }]).logs);
  const finals = logs.flatMap((a) => logs.map((b) => 10 ** evidenceByMove([a, b])[1]));
  expect(mean(finals)).toBeCloseTo(1, 9);
});

test.each(['classic', 'arcade'])(
  'in any %s hole, each suspect’s ratio is 1 on average',
  (ruleset) => {
    const { turns } = gameUnder('holes', [[8]], { ...DEFAULT_RULES, ruleset });
    const means = [...gemsDealtIn(turns)].flat().flatMap((dealtGem) => {
      const logs = range(6).map((gem) => sumsOf([{ ...dealtGem, gem }]).logs);
      return logs[0].map((_, suspect) => mean(logs.map((each) => 10 ** each[suspect])));
    });
    expect([Math.min(...means), Math.max(...means)]).toEqual(Array(2).fill(expect.closeTo(1, 9)));
  },
);

test('a game and a log of its refills add up to the same', () => {
  const game = gameUnder('both', [[10]]);
  const refills = refillsOf(game).flat();
  const rounded = ({ sums }) =>
    Object.values(sums).flatMap((list) => list.map((sum) => sum.toFixed(6)));
  expect(rounded(judgeRefills(refills))).toEqual(rounded(judgeGame(game)));
});

test('of 40 fair games, at most one is flagged', () => {
  expect(40 * flagged(verdicts(40, [30]))).toBeLessThanOrEqual(1);
});

test.each([
  ['stingy', 0, 6, 15, 'against'],
  ['cruel', 0, 6, 15, 'against'],
  ['generous', 0, 3, 4, 'for'],
  ['weighted', 0.5, 14, 30, 'for'],
])('%s %d is flagged, on its side', (dealer, bias, games, moves, side) => {
  const all = verdicts(games, [moves, dealer, bias]);
  expect(flagged(all)).toBeGreaterThanOrEqual(bias ? 0.85 : 1);
  expect(new Set(all.flatMap(({ stretches }) => stretches.map((each) => each.side)))).toEqual(
    new Set([side]),
  );
});

test.each([
  [21, 40, [[20], [20, 'stingy']]],
  [1, 20, [[20, 'stingy'], [20]]],
  [1, 10, [[10, 'stingy'], [20]]],
  [301, 315, [[300], [15, 'stingy']]],
])('a stingy dealer in moves %d to %d alone is found there', (from, to, stints) => {
  for (const { stretches } of verdicts(from > 100 ? 1 : 4, ...stints)) {
    expect(stretches).toMatchObject([{ side: 'against', named: true }]);
    expect(Math.abs(stretches[0].from - from) + Math.abs(stretches[0].to - to)).toBeLessThan(5);
  }
});

test('a dealer who changes sides gets a stretch for each', () => {
  const [{ stretches }] = verdicts(1, [15, 'stingy'], [4, 'generous']);
  expect(stretches).toMatchObject([
    { from: 16, to: 19, side: 'for' },
    { from: 1, to: 15, side: 'against' },
  ]);
});

test('the best of four fair refills is a leaning toward swaps', () => {
  const all = range(8).map((n) => judgeRefills(refillsUnder(`b${n}`, bestOfFour)));
  expect(flagged(all)).toBeGreaterThanOrEqual(0.75);
  expect(all.find(({ rigged }) => rigged).stretches).toMatchObject([
    { named: false, side: 'for', leaning: { trait: 'swaps' } },
  ]);
});

/** Deals what `choose` says half of the time, if it says a color. */
const halfOfTheTime = (choose) => {
  let previous = HOLE;
  return (board, random) => {
    const gems = board.gems.slice();
    const fair = evenly(board, random);
    return holesOf(board).map((cell, i) => {
      const counts = range(6).map((color) => gems.filter((gem) => gem === color).length);
      const chosen = choose({
        counts,
        previous,
        below: gems[cell + 8],
        left: cell % 8 ? gems[cell - 1] : HOLE,
      });
      return (previous = gems[cell] = random() < 0.5 && chosen >= 0 ? chosen : fair[i]);
    });
  };
};

test.each([
  ['rarest', ({ counts }) => counts.indexOf(Math.min(...counts))],
  ['previous', ({ previous }) => previous],
  ['below', ({ below }) => below],
  ['beside', ({ left }) => left],
  ['blue', () => 4],
])('a leaning toward %s is called that, and takes no side', (trait, choose) => {
  const [{ leaning, named, side }] = judgeRefills(
    refillsUnder('lean', halfOfTheTime(choose)),
  ).stretches;
  expect([leaning.trait, named, side]).toEqual([trait, false, null]);
  expect(leaning.share).toBeGreaterThan(leaning.even + 0.2);
});

test('a color that never shows counts only if the number of colors is given', () => {
  const refills = refillsUnder('unseen', evenly);
  expect(judgeRefills(refills).rigged).toBe(false);
  expect(judgeRefills(refills, 7).stretches[0].leaning).toMatchObject({
    trait: 'rarest',
    share: 0,
  });
});

test('it names the dealer from the gems alone, whatever the record claims', () => {
  const game = gameUnder('named', [[15, 'stingy']]);
  const turns = game.turns.map((turn) => ({
    ...turn,
    dealing: { dealer: 'recorded', bias: 0, label: 'mine' },
  }));
  expect(judgeGame({ ...game, turns })).toEqual(judgeGame(game));
  expect(judgeGame(game).stretches[0].likeliest.dealer).toBe('stingy');
});

test('the gems of link 30 and later are left out', () => {
  const rules = { ...DEFAULT_RULES, colors: 4 };
  const { game } = playRandomly({ seed: 'long', rules }, 4, dealingOf('generous'));
  expect(game.tally.longestCascade).toBeGreaterThanOrEqual(30);
  expect(judgeGame(game).gems).toBe(
    game.turns.flatMap(({ dealt }) => dealt.slice(0, 29)).flat().length,
  );
});

test('a game is flagged from the move at which the evidence reaches 100, and not before', () => {
  const game = gameUnder('slow', [
    [35, 'dice', -1],
    [10, 'stingy'],
  ]);
  const first = judgeGame(game).byMove.findIndex((log) => 10 ** log >= 100);
  expect([first, first + 1].map((moves) => judgeGame(rewind(game, moves)).rigged)).toEqual([
    false,
    true,
  ]);
});

test('a game that has lost its first moves keeps their numbers', () => {
  const game = gameUnder('cut', [[10], [10, 'stingy']]);
  expect(judgeGame({ ...game, turns: game.turns.slice(10) }).stretches).toMatchObject([
    { from: 11, to: 20 },
  ]);
});
