import { dice, fair, generous, stingy, weighted } from '../core/dealers/list';
import type { Dealer } from './types.js';

/** The app's gem-by-gem dealers. Only `weighted` and `dice` heed the bias. */
export const dealers: Readonly<
  Record<'fair' | 'stingy' | 'generous' | 'weighted' | 'dice', Dealer>
> = {
  fair: fair.odds,
  stingy: stingy.odds,
  generous: generous.odds,
  weighted: weighted.odds,
  dice: dice.odds,
};
