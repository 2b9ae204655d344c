import { dealingOf, FAIR, type Dealing } from '../../dealers';
import { kind } from './kind';
import { profit } from './profit';
import { clamp, rounded, RULE_NAMES, type Director, type Effect, type Inputs } from './rule';

export { atWall } from './profit';
export {
  REASONS,
  RULE_NAMES,
  streakOf,
  type Effect,
  type Inputs,
  type Reason,
  type RuleName,
} from './rule';

const honest: Director = {
  title: 'Honest',
  blurb: 'Wants nothing, and deals fairly.',
  rules: {},
};

export const DIRECTORS = { honest, kind, profit };
export type DirectorName = keyof typeof DIRECTORS;
export const DIRECTOR_NAMES = Object.keys(DIRECTORS) as DirectorName[];

/** Who deals the next move, and what each of the director's rules had to do with it. */
export interface Direction {
  readonly dealing: Dealing;
  readonly effects: readonly Effect[];
}

/** The `weighted` dealer, at the sum of what the rules add to the bias. */
export function direct(director: DirectorName, inputs: Inputs): Direction {
  const effects = RULE_NAMES.flatMap((rule): Effect[] => {
    const outcome = DIRECTORS[director].rules[rule]?.(inputs);
    return outcome ? [{ rule, ...outcome, bias: rounded(outcome.bias) }] : [];
  });
  if (effects.length === 0) return { dealing: FAIR, effects };
  const total = effects.reduce((sum, { bias }) => sum + bias, 0);
  const dealing = dealingOf('weighted', rounded(clamp(total, -1, 1)));
  const { wants } = inputs.game;
  return { dealing: { ...dealing, ...(wants && { wants }) }, effects };
}
