import { expect, test } from 'vitest';
import { attemptOf, times } from '../../testing/attempts';
import { dealingOf } from '../dealers';
import { withPurchase } from '../game';
import { afterPurchase, direct, inputsOf, NEW_CAREER, newAttempt, standingOf } from '../levels';
import { tourAttempt, wayToWall } from '../levels/wallTour';
import { guideEnding, guideMove, guideOffer } from './wallTour';

const decide = (career, level, game) =>
  direct('profit', inputsOf(career, standingOf(level, game), 0));

test('the tour starts four moves from the end of the first wall, off the record', () => {
  const { level, game, log, practiceCareer, practice } = tourAttempt('tour');
  expect([level.wall, practice, standingOf(level, game).movesLeft]).toEqual([true, true, 4]);
  const sums = log.map((effects) => effects.reduce((sum, { bias }) => sum + bias, 0));
  game.turns.forEach(({ dealing }, i) =>
    expect(dealing.bias).toBeCloseTo(Math.max(-1, Math.min(1, sums[i]))),
  );
  expect(log[0].map(({ rule }) => rule)).toContain('wall');
  // What the guide says of paying.
  const paid = decide(
    afterPurchase(practiceCareer, 'moves', 0),
    level,
    withPurchase(game, 'moves'),
  );
  expect(paid.dealing.bias).toBeGreaterThan(0);
});

test('the hook is true: Profit helps on each level before the wall', () => {
  wayToWall().before.forEach((level, wins) => {
    const career = { ...NEW_CAREER, recent: times(wins, true) };
    expect(decide(career, level, newAttempt(level, 'hook')).dealing.bias).toBeGreaterThan(0);
  });
});

test('the guide says which way a deal tilts', () => {
  const said = (bias, bought) =>
    guideMove(attemptOf([], { bought }), { dealing: dealingOf('weighted', bias) }).text;
  expect(said(-0.5)).toMatch(/^Try to win.*holds you back \(−0.5\)/);
  expect(said(0.3)).toMatch(/helps you \(\+0.3\)/);
  expect(said(0, 1)).toBe('You paid, and now Profit leaves this deal alone. Play on.');
});

test('the guide claims a near miss, and the whole trick, only where they happened', () => {
  const reaching = (points, changes) => attemptOf([{ points }], changes);
  expect(guideOffer(reaching(199)).text).toMatch(/^99% of the goal: a near miss/);
  expect(guideOffer(reaching(169)).text).toMatch(/^Only 84%/);
  expect(guideOffer(reaching(199, { bought: 1 })).text).toMatch(/^Still short/);
  expect(guideEnding(reaching(200, { bought: 1 })).text).toMatch(/^That is the whole trick/);
  expect(guideEnding(reaching(200)).text).toMatch(/^You beat the wall/);
  expect(guideEnding(reaching(199, { bought: 1 })).text).toMatch(/^You paid, and still lost/);
  expect(guideEnding(reaching(199)).text).toMatch(/^You kept your money/);
  expect(guideEnding(reaching(199, { stuck: true })).text).toMatch(/stuck/);
});
