import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { dealingOf } from '../dealers';
import { range } from '../engine';
import { DEFAULT_RULES } from '../game';
import { comparisonOf } from '../rigging/comparison';
import { matchingColors, riggedGemsIn } from '../rigging/riggedGems';
import { describeComparison, describeRiggedGem, summarizeRigging } from './rigging';

const movesBy = (dealer, bias) =>
  playRandomly({ seed: 'marks', rules: DEFAULT_RULES }, 25, dealingOf(dealer, bias)).moves;
const steeredBy = (...dealing) => movesBy(...dealing).flatMap(({ steps }) => riggedGemsIn(steps));
const kindsOf = (...dealing) =>
  [...new Set(steeredBy(...dealing).map(({ kind }) => kind))].sort().join();

test.each([
  ['fair', 0, ''],
  ['dice', 0, ''],
  ['lookahead', 0, ''],
  ['weighted', 0.05, 'favored'],
  ['generous', 0, 'favored'],
  ['weighted', -1, 'withheld'],
  ['stingy', 0, 'favored,withheld'],
  ['cruel', 0, 'favored,withheld'],
])('%s at %d marks gems as “%s”', (dealer, bias, kinds) => {
  expect(kindsOf(dealer, bias)).toBe(kinds);
});

test('a held-back color would really have matched, by the dealer’s own count', () => {
  for (const { fill, index, kind, color } of steeredBy('stingy')) {
    const { gain } = fill.reasons.hands[index];
    expect(matchingColors(fill, index)).toEqual(range(6).filter((each) => gain[each] > 0));
    expect(gain[color] > 0).toBe(kind === 'withheld');
  }
});

test.each([
  ['weighted', 1, /^\w+ had 80% here\. A fair dealer gives it 17%\. It made a match\.$/],
  ['weighted', -1, /^\w+ would have matched, and had 1% here\. A fair dealer gives it 17%\.$/],
  ['weighted', 0.005, /had 16\.9% here\. A fair dealer gives it 16\.7%/],
  ['stingy', 0, /had 50% here.* fewer swaps than another color would/],
  ['cruel', 0, /would have matched here\. .* leaves you the fewest swaps\.$/],
])('%s at %d gives its reason', (dealer, bias, sentence) => {
  expect(steeredBy(dealer, bias).map(describeRiggedGem)).toContainEqual(
    expect.stringMatching(sentence),
  );
});

test('the parts of a score add up to it, and a lucky fair game is called lucky', () => {
  const { game } = playRandomly({ seed: 'marks', rules: DEFAULT_RULES }, 3);
  const { score } = game.tally;
  const fair = comparisonOf(game, () => ({ fair: 1, dealt: 1 }));
  expect(describeComparison(fair, false)).toBe(
    `Every gem was dealt fairly, and you have been lucky, by ${score - 3} points.`,
  );
  const rigged = comparisonOf(game, () => ({ fair: 100.4, dealt: 98 }));
  expect(rigged).toMatchObject({ moves: 3, score, fair: 301, rigging: -7, luck: score - 294 });
  expect(describeComparison(rigged, true)).toMatch(
    /^The rigging has cost you 7 points\. .* unlucky/,
  );
});

test('a move with no mark says whether the dealer tried', () => {
  const lines = (...dealing) =>
    new Set(movesBy(...dealing).map(({ steps }) => summarizeRigging(steps)));
  expect(lines('weighted', 0.05)).toContain('The dealer tilted the odds, but chance won.');
  expect(lines('generous')).toContain('The dealer left these gems to chance.');
  expect(lines('generous')).not.toContain('The dealer tilted the odds, but chance won.');
});
