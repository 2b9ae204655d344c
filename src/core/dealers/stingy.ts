import { evenAmongBest, type DealerDefinition } from './definition';

export const stingy = {
  title: 'Stingy',
  blurb: 'Never completes a run, and leaves you few swaps.',
  side: 'against',
  // Of the colors with no gain, one with the fewest moves.
  odds: ({ gain, moves }) =>
    evenAmongBest(
      moves.map((count, gem) => (gain[gem] > 0 ? -Infinity : -count)),
    ),
} satisfies DealerDefinition;
