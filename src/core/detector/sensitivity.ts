import { chances } from '../dealers/definition';
import type { HoleView } from '../engine';
import { THRESHOLD } from './evidence';
import { NAMED, PRIORS } from './suspects';

interface ExampleDealer {
  readonly odds: (hole: HoleView) => readonly number[];
  readonly prior: number;
}

function named(dealer: string, bias = 0): ExampleDealer {
  const index = NAMED.findIndex(
    ({ dealing }) => dealing.dealer === dealer && dealing.bias === bias,
  );
  return { odds: NAMED[index].odds, prior: PRIORS[index] };
}

const oneColor = (factor: number): ExampleDealer => ({
  odds: ({ gain }) => chances(gain.map((_, i) => (i === 0 ? factor : 1))),
  prior: PRIORS[PRIORS.length - 1],
});

/** Dealers by which to say what some play could have shown, from the plainest to the mildest. */
const BY_NAME = {
  generous: named('generous'),
  stingy: named('stingy'),
  noRuns: named('dice', -1),
  doubleColor: oneColor(2),
  mildColor: oneColor(Math.SQRT2),
};

export type ExampleName = keyof typeof BY_NAME;

export const EXAMPLE_DEALERS = Object.values(BY_NAME);
const NAMES = Object.keys(BY_NAME) as ExampleName[];

export interface Sensitivity {
  /** The dealers that this much play would probably have shown, had they dealt all of it. */
  readonly shown: readonly ExampleName[];
  readonly missed: readonly ExampleName[];
}

/** What a dealer who never stops pays for the chance that it might have. */
const SWITCHING_COST = 0.4;

/** Standard deviations from the threshold, to be called probable. Neighboring suspects and an early peak only help. */
const [SHOWN, MISSED] = [0.7, -1];

/** From the mean and the variance of the evidence that each example dealer would have left in the holes seen. */
export function sensitivityOf(means: readonly number[], variances: readonly number[]): Sensitivity {
  const margins = EXAMPLE_DEALERS.map(
    ({ prior }, i) => (means[i] + prior - SWITCHING_COST - THRESHOLD) / Math.sqrt(variances[i]),
  );
  return {
    shown: NAMES.filter((_, i) => margins[i] > SHOWN),
    // A generous dealer makes its own holes, so that it can show in a single move.
    missed: NAMES.filter((name, i) => margins[i] < MISSED && name !== 'generous'),
  };
}
