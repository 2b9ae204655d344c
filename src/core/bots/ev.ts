import type { Random, Scoring } from '../engine';
import { afterSwap, bestCertainPoints, fairCascade, type Packed, type PackedSwap } from '../search';
import type { BotKind } from './definition';

/** Refills sampled per swap in each round. Only the better half of the swaps go on to the next. */
const ROUNDS = [10, 20, 50];

/** How much the best certain points of the next move count. */
const NEXT_MOVE = 0.9;

export const ev: BotKind = {
  title: 'EV',
  blurb: 'Expected value: samples fair refills, and thinks of the move after.',
  rate(board, swaps, scoring, random) {
    const trials = swaps.map((swap) => ({ swap, total: 0, mean: 0 }));
    let contenders = trials;
    let samples = 0;
    for (const more of ROUNDS) {
      samples += more;
      for (const trial of contenders) {
        for (let n = 0; n < more; n++) trial.total += sample(board, trial.swap, scoring, random);
        trial.mean = trial.total / samples;
      }
      const kept = Math.max(2, Math.ceil(contenders.length / 2));
      contenders = contenders.toSorted((a, b) => b.mean - a.mean).slice(0, kept);
    }
    return trials.map(({ mean }) => mean);
  },
};

function sample(board: Packed, swap: PackedSwap, scoring: Scoring, random: Random): number {
  const after = afterSwap(board, swap);
  return fairCascade(after, scoring, random).points + NEXT_MOVE * bestCertainPoints(after, scoring);
}
