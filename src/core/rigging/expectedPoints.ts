import { FAIR, isRigged, type Dealing } from '../dealers';
import { randomStream, range, stepsOf } from '../engine';
import { resolveMove, tallyMove, type Action, type Move, type Position } from '../game';
import { rulesetOf } from '../rulesets';
import { afterSwap, fairCascade, type CascadeResult } from '../search';

/** A swap's mean points, under a fair dealer and under the one who dealt it. */
export interface Expected {
  readonly fair: number;
  readonly dealt: number;
  /** How many deals `dealt` is the mean of, and the square of its standard error. */
  readonly samples: number;
  readonly variance: number;
  /** Under a fair dealer: the chance of a combo, and the gems cleared. */
  readonly fairCombos: number;
  readonly fairGems: number;
}

/** Bounded by work and not by a clock, so the same move always gets the same answer. */
const SAMPLES = { least: 6, most: 600, work: 40_000 };

/** The gems that a move dealt, and the boards that it searched. */
const workOf = ({ steps }: Move): number =>
  stepsOf(steps, 'fill').reduce(
    (sum, { spawns, reasons }) =>
      sum + spawns.length + (reasons.kind === 'search' ? reasons.nodes : 0),
    0,
  );

/**
 * Each figure is a plain mean of real deals, so none can lie below what the move is sure to score.
 * Both dealers draw on the same streams, and a fair dealer is worth exactly 0.
 */
export function expectedPoints(before: Position, action: Action, dealing: Dealing): Expected {
  const sample = (n: number, by: Dealing): Move =>
    resolveMove({ ...before, seed: `${before.seed} sample ${n}` }, action, by, true);
  const fair = range(SAMPLES.most).map((n) => tallyMove(sample(n, FAIR)));
  const fairMean = (part: 'score' | 'combos' | 'gems'): number =>
    meanOf(fair.map((tally) => tally[part]));

  const scores = isRigged(dealing) ? [] : fair.map(({ score }) => score);
  let work = 0;
  while (scores.length < (work < SAMPLES.work ? SAMPLES.most : SAMPLES.least)) {
    const move = sample(scores.length, dealing);
    scores.push(tallyMove(move).score);
    work += workOf(move);
  }
  const dealt = meanOf(scores);
  return {
    fair: fairMean('score'),
    fairCombos: fairMean('combos'),
    fairGems: fairMean('gems'),
    dealt,
    samples: scores.length,
    variance: meanOf(scores.map((score) => (score - dealt) ** 2)) / (scores.length - 1),
  };
}

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** What the same action yields under a fair dealer, so many times over. */
export function fairSamples(position: Position, action: Action, samples: number): CascadeResult[] {
  const { board, scoring, seed, movesMade } = position;
  if (action.kind === 'bomb') {
    return range(samples).map((n) => {
      const move = resolveMove({ ...position, seed: `${seed} ${n}` }, action, FAIR, true);
      const { score, links, gems } = tallyMove(move);
      return { points: score, links, gems };
    });
  }
  const packed = rulesetOf(board).searchBoard(board);
  const played = packed
    .swaps()
    .find((swap) => packed.pairOf(swap).every((cell) => action.pair.includes(cell)));
  const swapped = played === undefined ? packed : afterSwap(packed, played);
  const random = randomStream(seed, 'bot', movesMade);
  return range(samples).map(() => fairCascade(swapped.copy(), scoring, random));
}
