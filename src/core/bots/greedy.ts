import { afterSwap, countMatched } from '../search';
import type { BotDefinition } from './definition';

export const greedy: BotDefinition = {
  title: 'Greedy',
  blurb: 'Clears the most gems right now.',
  rate: (board, swaps) => swaps.map((swap) => countMatched(afterSwap(board, swap))),
};
