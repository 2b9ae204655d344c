import { stepsOf, type Step } from '../engine';
import { colorName } from '../formats';
import type { Comparison } from '../rigging/comparison';
import { isTilted, matchingColors, riggedGemsIn, type RiggedGem } from '../rigging/riggedGems';
import { capitalized, percent, plural } from './numbers';

const SEARCHED_FOR = {
  'fewest-moves': 'leaves you the fewest swaps',
  'fewest-points': 'leads to the fewest points for you',
  'most-points': 'leads to the most points for you',
};

/** With a decimal where whole percents would hide the difference, or call a small chance none. */
function chances(chance: number, fair: number): string[] {
  const isClose = percent(chance) === percent(fair);
  const show = (share: number): string =>
    isClose ? `${(100 * share).toFixed(1)}%` : percent(share);
  return [chance > 0 && chance < 0.005 ? 'under 1%' : show(chance), show(fair)];
}

/** Why one gem is marked, from the dealer's own odds or its search. */
export function describeRiggedGem({ kind, fill, index, color, chance }: RiggedGem): string {
  const { reasons, board } = fill;
  const name = capitalized(colorName(color));
  if (reasons.kind === 'search') {
    const what =
      kind === 'withheld' ? `${name} would have matched here.` : `${name} was picked on purpose.`;
    return `${what} Of the ways to fill the holes that the dealer weighed, this one ${SEARCHED_FOR[reasons.goal]}.`;
  }
  const [had, fair] = chances(chance ?? 0, 1 / board.colors);
  const odds = `had ${had} here. A fair dealer gives it ${fair}.`;
  if (kind === 'withheld') return `${name} would have matched, and ${odds}`;
  if (matchingColors(fill, index).includes(color)) return `${name} ${odds} It made a match.`;
  const swaps = reasons.kind === 'gem-by-gem' ? reasons.hands[index].moves : [];
  const starves = swaps[color] < Math.max(...swaps);
  return `${name} ${odds}${starves ? ' It leaves you fewer swaps than another color would.' : ''}`;
}

/** What the dealer did in one move. */
export function summarizeRigging(steps: readonly Step[]): string {
  const gems = riggedGemsIn(steps);
  if (gems.length === 0) {
    return stepsOf(steps, 'fill').some(isTilted)
      ? 'The dealer tilted the odds, but chance won.'
      : 'The dealer left these gems to chance.';
  }
  const withheld = gems.filter(({ kind }) => kind === 'withheld').length;
  const favored = gems.length - withheld;
  const matches = withheld === 1 ? '1 match' : `${withheld} matches`;
  const deeds = [
    favored > 0 && `favored ${plural(favored, 'gem')}`,
    withheld > 0 && `held back ${matches}`,
  ];
  return `The dealer ${deeds.filter(Boolean).join(' and ')}.`;
}

export const luckName = (luck: number): string =>
  luck > 0 ? 'Lucky' : luck < 0 ? 'Unlucky' : 'Luck';

export function describeComparison({ rigging, luck }: Comparison, rigged: boolean): string {
  const points = (count: number): string => plural(Math.abs(count), 'point');
  const chance =
    luck === 0
      ? 'neither lucky nor unlucky'
      : `${luckName(luck).toLowerCase()}, by ${points(luck)}`;
  if (!rigged) return `Every gem was dealt fairly, and you have been ${chance}.`;
  const worth =
    rigging === 0
      ? 'has made less than a point of difference'
      : `has ${rigging > 0 ? 'given' : 'cost'} you ${points(rigging)}`;
  return `The rigging ${worth}. Apart from that, you have been ${chance}.`;
}
