import { evenAmongBest, type DealerDefinition } from './definition';

export const generous = {
  title: 'Generous',
  blurb: 'It completes a match for you whenever one gem can.',
  side: 'for',
  odds: ({ gain }) => evenAmongBest(gain),
} satisfies DealerDefinition;
