import { expect, test } from 'vitest';
import { TOP } from '../../testing/boards';
import { gameOn, moveOn, playRandomly } from '../../testing/games';
import { dealingOf, FAIR } from '../dealers';
import { range, stepsOf } from '../engine';
import { advance, DEFAULT_RULES, limitedPlay, newGame, rewind } from '../game';
import { playOut } from '../game/playOut';
import { chanceOfLuck, secretOf } from './blindTest';
import { detect } from './detector';
import { NAMED } from './suspects';

const gameBy = (dealer, bias, seed, moves = 30) =>
  playOut(
    newGame({ seed, rules: DEFAULT_RULES }),
    limitedPlay(moves),
    dealingOf(dealer, bias),
    'random',
  ).game;
const flagged = (dealer, bias, games) =>
  range(games).filter((n) => detect([gameBy(dealer, bias, `d${n}`)]).rigged).length / games;

// With that, the evidence is a martingale, and its 1% follows. `bench:detector` plays 2,000 games.
test('in any hole, each suspect’s odds add up to 1', () => {
  const { moves } = playRandomly({ seed: 'holes', rules: DEFAULT_RULES }, 40);
  const hands = moves.flatMap(({ steps }) =>
    stepsOf(steps, 'fill').flatMap(({ reasons }) => reasons.hands),
  );
  const totals = NAMED.flatMap(({ odds }) =>
    hands.map((hand) => odds(hand).reduce((a, b) => a + b)),
  );
  expect([Math.min(...totals), Math.max(...totals)]).toEqual([
    expect.closeTo(1, 9),
    expect.closeTo(1, 9),
  ]);
});

test('of 300 fair games, at most 1% are flagged', () => {
  expect(flagged('fair', 0, 300)).toBeLessThanOrEqual(0.01);
});

test.each([
  ['stingy', 0, 0.95],
  ['cruel', 0, 0.95],
  ['generous', 0, 0.95],
  ['weighted', 0.5, 0.9],
])('%s %d is flagged in %d of games or more', (dealer, bias, share) => {
  expect(flagged(dealer, bias, dealer === 'generous' ? 10 : 60)).toBeGreaterThanOrEqual(share);
});

test('the evidence is the mean likelihood ratio of the odds that the dealers draw by', () => {
  const start = gameOn(TOP, '5');
  const move = moveOn(start, 'c1-c2');
  const dealt = stepsOf(move.steps, 'fill').flatMap(({ spawns, reasons }) =>
    spawns.map(({ gem }, i) => [gem, reasons.hands[i]]),
  );
  const ratios = NAMED.map(({ odds }) =>
    dealt.reduce((product, [gem, hand]) => product * 6 * odds(hand)[gem], 1),
  );
  expect(10 ** detect([advance(start, move)]).trail[0]).toBeCloseTo(
    ratios.reduce((a, b) => a + b) / 13,
    9,
  );
});

test('it names the dealer from the gems alone, whatever the record claims', () => {
  const game = gameBy('stingy', 0, 'named');
  const relabeled = { ...game, turns: game.turns.map((turn) => ({ ...turn, dealing: FAIR })) };
  expect(detect([relabeled])).toEqual(detect([game]));
  expect(detect([relabeled]).likeliest.dealing.dealer).toBe('stingy');
});

test('the gems of link 30 and later are left out', () => {
  const rules = { ...DEFAULT_RULES, colors: 4 };
  const { game } = playRandomly({ seed: 'long', rules }, 4, dealingOf('generous'));
  expect(game.tally.longestCascade).toBeGreaterThanOrEqual(30);
  const { gems, likeliest } = detect([game]);
  expect([gems, likeliest.dealing.dealer]).toEqual([
    game.turns.flatMap(({ dealt }) => dealt.slice(0, 29)).flat().length,
    'generous',
  ]);
});

test('pooling catches a bias that most single games hide', () => {
  const games = range(12).map((n) => gameBy('dice', 0.25, `pool${n}`));
  expect(games.filter((game) => detect([game]).rigged).length).toBeLessThan(6);
  expect(detect(games)).toMatchObject({ rigged: true, likeliest: { dealing: { bias: 0.25 } } });
});

test('a blind trial is fair half of the time, and a shared one keeps its dealer', () => {
  const fair = range(2000).filter((n) => secretOf(`t${n}`).truth === 'fair').length;
  expect(fair / 2000).toBeCloseTo(0.5, 1);
  expect(
    [...'abcdefgh'].map((trial) => Object.values(secretOf(trial).dealing).join(' ')).join(', '),
  ).toMatchInlineSnapshot(
    `"fair 0, weighted 0.25, weighted 0.25, weighted -1, dice 0.5, fair 0, fair 0, stingy 0"`,
  );
});

test('luck is the tail of a fair coin', () => {
  expect(chanceOfLuck(9, 10)).toBeCloseTo(11 / 1024, 9);
  expect(chanceOfLuck(0, 3)).toBeCloseTo(1, 9);
});

test('a game is flagged from the move at which the evidence reaches 100, and not before', () => {
  const game = gameBy('weighted', -1, 'slow', 90);
  const first = detect([game]).trail.findIndex((log) => 10 ** log >= 100);
  expect(first).toBeGreaterThan(0);
  expect([first, first + 1].map((moves) => detect([rewind(game, moves)]).rigged)).toEqual([
    false,
    true,
  ]);
});
