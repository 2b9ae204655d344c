import { randomStream, range, swap, type Swap } from '../engine';
import type { Position } from '../game';
import { copyOf, fairCascade, pack, type Yield } from '../packed';

/** What the same swap yields under a fair dealer, so many times over. */
export function fairOutlook(position: Position, pair: Swap, samples: number): Yield[] {
  const { board, scoring, seed, moves } = position;
  const swapped = pack(swap(board, pair));
  const random = randomStream(seed, 'bot', moves);
  return range(samples).map(() => fairCascade(copyOf(swapped), scoring, random));
}
