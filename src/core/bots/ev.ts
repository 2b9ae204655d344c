import type { Random, Scoring } from '../engine';
import { afterSwap, bestCertainPoints, fairCascade } from '../search';
import type { PackedSwap, SearchBoard } from '../search';
import type { BotDefinition } from './definition';

/** Refills sampled per swap in each round. Only the better half of the swaps go on to the next. */
const ROUNDS = [10, 20, 50];

/** How much the best certain points of the next move count. */
const NEXT_MOVE = 0.9;

export const ev: BotDefinition = {
  title: 'Clever',
  blurb: 'Weighs the gems that may fall, and the move after.',
  rate(board, swaps, scoring, random) {
    const candidates = swaps.map((swap) => ({ swap, total: 0, mean: 0 }));
    let contenders = candidates;
    let samples = 0;
    for (const more of ROUNDS) {
      samples += more;
      for (const candidate of contenders) {
        for (let n = 0; n < more; n++)
          candidate.total += sample(board, candidate.swap, scoring, random);
        candidate.mean = candidate.total / samples;
      }
      const kept = Math.max(2, Math.ceil(contenders.length / 2));
      contenders = contenders.toSorted((a, b) => b.mean - a.mean).slice(0, kept);
    }
    return candidates.map(({ mean }) => mean);
  },
};

function sample(board: SearchBoard, swap: PackedSwap, scoring: Scoring, random: Random): number {
  const after = afterSwap(board, swap);
  return fairCascade(after, scoring, random).points + NEXT_MOVE * bestCertainPoints(after, scoring);
}
