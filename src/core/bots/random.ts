import type { BotDefinition } from './definition';

export const random: BotDefinition = {
  title: 'Random',
  blurb: 'Plays any legal swap.',
  rate: (_board, swaps) => swaps.map(() => 0),
};
