import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { dealingOf } from '../dealers';
import { range } from '../engine';
import { DEFAULT_RULES } from '../game';
import { matchingColors, riggedGemsIn } from '../rigging/riggedGems';
import { describeDealing } from './dealers';
import { describeRiggedGem, describeSplit, summarizeRigging } from './rigging';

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
  [
    'weighted',
    1,
    /^\w+ had a chance of 80% here\. A fair dealer gives it 17%\. It made a match\.$/,
  ],
  [
    'weighted',
    -1,
    /^\w+ would have matched, and had a chance of 1% here\. A fair dealer gives it 17%\.$/,
  ],
  ['weighted', 0.005, /had a chance of 16\.9% here\. A fair dealer gives it 16\.7%/],
  ['stingy', 0, /had a chance of 50% here.* fewer swaps than another color would/],
  ['cruel', 0, /would have matched here\. .* leaves you the fewest swaps\.$/],
])('%s at %d gives its reason', (dealer, bias, sentence) => {
  expect(steeredBy(dealer, bias).map(describeRiggedGem)).toContainEqual(
    expect.stringMatching(sentence),
  );
});

test.each([
  [undefined, 'The dealer could not be tried often enough to tell its rigging from luck.'],
  [
    { rigging: 2800, luck: -1500 },
    'On average, the rigging gives you about 2,800 points. You were unlucky: about 1,500 points below the rigged average.',
  ],
  [
    { rigging: -1, luck: 0 },
    'On average, the rigging costs you about 1 point. You scored about the rigged average.',
  ],
  [
    { rigging: 0, luck: 9 },
    'The rigging is too slight to measure here. You were lucky: about 9 points above the rigged average.',
  ],
])('a split of %j is put in words', (parts, sentence) => {
  expect(describeSplit({ parts })).toBe(sentence);
});

test.each([
  ['weighted', 0, 'Fair'],
  ['cruel', 0, 'Cruel'],
  ['weighted', 0.1, 'Weighted, a little for you'],
  ['dice', -0.5, 'Dice, against you'],
  ['lookahead', 1, 'Lookahead, strongly for you'],
])('%s at %d is “%s” to a player', (dealer, bias, words) => {
  expect(describeDealing(dealingOf(dealer, bias))).toBe(words);
});

test('a move with no mark says whether the dealer tried', () => {
  const lines = (...dealing) =>
    new Set(movesBy(...dealing).map(({ steps }) => summarizeRigging(steps)));
  expect(lines('weighted', 0.05)).toContain('The dealer tried to rig it, and failed.');
  expect(lines('generous')).toContain('The dealer rigged nothing this time.');
  expect(lines('generous')).not.toContain('The dealer tried to rig it, and failed.');
});
