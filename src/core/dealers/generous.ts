import { evenAmongBest, type DealerDefinition } from './definition';

export const generous = {
  title: 'Generous',
  blurb: 'Completes a match for you whenever one gem can.',
  side: 'for',
  odds: ({ gain }) => evenAmongBest(gain),
} satisfies DealerDefinition;
