import type { BotKind } from './definition';

export const random: BotKind = {
  title: 'Random',
  blurb: 'Plays any legal swap.',
  rate: (_board, swaps) => swaps.map(() => 0),
};
