import type { DealerDefinition } from './definition';

export const fair = {
  title: 'Fair',
  blurb: 'Every color is equally likely.',
  side: 'neutral',
  odds: ({ gain }) => gain.map(() => 1 / gain.length),
} satisfies DealerDefinition;
