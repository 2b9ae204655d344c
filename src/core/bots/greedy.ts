import { afterSwap } from '../search';
import type { BotDefinition } from './definition';

export const greedy: BotDefinition = {
  title: 'Greedy',
  blurb: 'Clears the most gems right now.',
  rate: (board, swaps) => swaps.map((swap) => afterSwap(board, swap).link()),
};
