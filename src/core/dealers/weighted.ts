import { chances, type DealerDefinition } from './definition';

export const weighted = {
  title: 'Weighted',
  blurb: 'It changes the odds of each gem that would make a match.',
  side: 'bias',
  odds: ({ gain }, bias) =>
    chances(gain.map((gems) => Math.exp(bias * gems))),
} satisfies DealerDefinition;
