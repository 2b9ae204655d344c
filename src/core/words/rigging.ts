import { stepsOf, type Step } from '../engine';
import { colorName } from '../formats';
import type { Split } from '../rigging/comparison';
import { isTilted, matchingColors, riggedGemsIn, type RiggedGem } from '../rigging/riggedGems';
import { capitalized, figure, percent, plural } from './numbers';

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
  const odds = `had a chance of ${had} here. A fair dealer gives it ${fair}.`;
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
      ? 'The dealer tried to rig it, and failed.'
      : 'The dealer rigged nothing this time.';
  }
  const withheld = gems.filter(({ kind }) => kind === 'withheld').length;
  const planted = gems.length - withheld;
  const matches = withheld === 1 ? '1 match' : `${withheld} matches`;
  const deeds = [
    planted > 0 && `planted ${plural(planted, 'gem')}`,
    withheld > 0 && `held back ${matches}`,
  ];
  return `The dealer ${deeds.filter(Boolean).join(' and ')}.`;
}

/** How much of a score was rigging and how much was luck, as far as the samples can tell. */
export function describeSplit({ parts }: Split): string {
  if (!parts) return 'The dealer could not be tried often enough to tell its rigging from luck.';
  const { rigging, luck } = parts;
  const about = (points: number): string =>
    `about ${figure(Math.abs(points))} point${Math.abs(points) === 1 ? '' : 's'}`;
  const worth =
    rigging === 0
      ? 'The rigging is too slight to measure here.'
      : `On average, the rigging ${rigging > 0 ? 'gives' : 'costs'} you ${about(rigging)}.`;
  const chance =
    luck === 0
      ? 'You scored about the rigged average.'
      : `You were ${luck > 0 ? 'lucky' : 'unlucky'}: ${about(luck)} ${luck > 0 ? 'above' : 'below'} the rigged average.`;
  return `${worth} ${chance}`;
}
