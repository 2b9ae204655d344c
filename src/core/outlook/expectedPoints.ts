import { FAIR, isRigged, type Dealing } from '../dealers';
import { stepsOf } from '../engine';
import { resolveMove, tallyMove, type Action, type Move, type Position } from '../game';

/** A swap's mean points, under a fair dealer and under the one who dealt it. */
export interface Expected {
  readonly fair: number;
  readonly dealt: number;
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
  let [fair, extra, compared, work] = [0, 0, 0, 0];
  for (let n = 0; n < SAMPLES.most; n++) {
    const points = tallyMove(sample(n, FAIR)).score;
    fair += points / SAMPLES.most;
    if (!isRigged(dealing) || (n >= SAMPLES.least && work >= SAMPLES.work)) continue;
    const rigged = sample(n, dealing);
    extra += tallyMove(rigged).score - points;
    work += workOf(rigged);
    compared += 1;
  }
  return { fair, dealt: fair + extra / Math.max(1, compared) };
}
