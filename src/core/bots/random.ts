import type { BotDefinition } from './definition';

export const random: BotDefinition = {
  title: 'Random',
  blurb: 'Plays any swap that matches.',
  rate: (_board, swaps) => swaps.map(() => 0),
};
