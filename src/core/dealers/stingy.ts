import { evenAmongBest, type DealerDefinition } from './definition';

export const stingy = {
  title: 'Stingy',
  blurb: 'It avoids gems that would match, and leaves you few swaps.',
  side: 'against',
  // Of the colors with the least gain, one with the fewest moves.
  odds({ gain, moves }) {
    const least = Math.min(...gain);
    return evenAmongBest(
      moves.map((count, gem) => (gain[gem] > least ? -Infinity : -count)),
    );
  },
} satisfies DealerDefinition;
