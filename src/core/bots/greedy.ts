import { afterSwap, countMatched } from '../packed';
import type { BotKind } from './kind';

export const greedy: BotKind = {
  title: 'Greedy',
  blurb: 'Clears the most gems right now.',
  rate: (board, swaps) => swaps.map((swap) => countMatched(afterSwap(board, swap))),
};
