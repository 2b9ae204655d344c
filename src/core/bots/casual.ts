import { shuffled } from '../engine';
import { GoalSearch } from '../search';
import type { BotDefinition } from './definition';

const SWAPS_SEEN = 4;

export const casual: BotDefinition = {
  title: 'Casual',
  blurb: 'Sees only four of the swaps, and takes the one that helps the goal most.',
  rate(board, swaps, scoring, random, trackGoal) {
    const [search, goal] = [new GoalSearch(scoring), trackGoal()];
    const seen = shuffled(swaps, random).slice(0, SWAPS_SEEN);
    return swaps.map((swap) =>
      seen.includes(swap) ? search.certainHelp(board, goal, swap) : -Infinity,
    );
  },
};
