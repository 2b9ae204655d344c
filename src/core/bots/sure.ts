import { afterSwap, certainCascade } from '../search';
import type { BotDefinition } from './definition';

export const sure: BotDefinition = {
  title: 'Sure',
  blurb: 'Takes the most points that need no luck.',
  rate: (board, swaps, scoring) =>
    swaps.map((swap) => certainCascade(afterSwap(board, swap), scoring)),
};
