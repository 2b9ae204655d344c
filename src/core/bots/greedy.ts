import { afterSwap, countMatched } from '../search';
import type { BotKind } from './definition';

export const greedy: BotKind = {
  title: 'Greedy',
  blurb: 'Clears the most gems right now.',
  rate: (board, swaps) => swaps.map((swap) => countMatched(afterSwap(board, swap))),
};
