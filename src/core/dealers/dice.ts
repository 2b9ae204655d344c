import type { DealerDefinition } from './definition';

/**
 * Starts with a random color and visits all colors in random order. It takes one if it is at least
 * as good as the last one taken and a die roll falls below the bias. These are the exact odds of
 * where that walk ends.
 */
export const dice = {
  title: 'Dice',
  blurb:
    'It draws a gem, then rolls dice to trade it for a better or worse one.',
  side: 'bias',
  odds({ gain }, bias) {
    const miss = 1 - Math.abs(bias);
    const merits = gain.map((gems) => gems * Math.sign(bias));
    const keepsFirst = miss ** gain.length / gain.length;
    return merits.map((merit) => {
      const above = merits.filter((other) => other > merit).length;
      const tied = merits.filter((other) => other === merit).length;
      return (miss ** above * (1 - miss ** tied)) / tied + keepsFirst;
    });
  },
} satisfies DealerDefinition;
