import { FAIR, isRigged, type Dealing } from '../dealers';
import { randomStream, range, stepsOf } from '../engine';
import {
  EMPTY_TALLY,
  resolveMove,
  tallyMove,
  type Action,
  type Move,
  type Position,
} from '../game';
import { rulesetOf } from '../rulesets';
import { afterSwap, fairCascade, type CascadeResult } from '../search';

/** A swap's mean points, under a fair dealer and under the one who dealt it. */
export interface Expected {
  readonly fair: number;
  readonly dealt: number;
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
 * `dealt - fair` is what the rigging was worth, and the rest of a score is luck. Both dealers draw
 * on the same streams, so most of the noise cancels, and a fair dealer is worth exactly 0.
 */
export function expectedPoints(before: Position, action: Action, dealing: Dealing): Expected {
  const sample = (n: number, by: Dealing): Move =>
    resolveMove({ ...before, seed: `${before.seed} sample ${n}` }, action, by, true);
  let fairTally = EMPTY_TALLY;
  let [extra, compared, work] = [0, 0, 0];
  for (let n = 0; n < SAMPLES.most; n++) {
    const { score } = fairTally;
    fairTally = tallyMove(sample(n, FAIR), fairTally);
    const points = fairTally.score - score;
    if (!isRigged(dealing) || (n >= SAMPLES.least && work >= SAMPLES.work)) continue;
    const rigged = sample(n, dealing);
    extra += tallyMove(rigged).score - points;
    work += workOf(rigged);
    compared += 1;
  }
  const [fair, fairCombos, fairGems] = [fairTally.score, fairTally.combos, fairTally.gems].map(
    (sum) => sum / SAMPLES.most,
  );
  return { fair, fairCombos, fairGems, dealt: fair + extra / Math.max(1, compared) };
}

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
