import { dealingOf, FAIR } from '../../dealers';
import type { Decision } from '../../game';
import { kind } from './kind';
import { profit } from './profit';
import { clamp, rounded, type Director, type Inputs } from './rule';

export { atWall } from './profit';
export { streakOf, type Inputs } from './rule';

const honest: Director = {
  title: 'Honest',
  blurb: 'Wants nothing: a fair dealer, the same for everyone.',
  rules: {},
};

export const DIRECTORS = { honest, kind, profit };
export type DirectorName = keyof typeof DIRECTORS;
export const DIRECTOR_NAMES = Object.keys(DIRECTORS) as DirectorName[];

/** The dealing for the next move: the `weighted` dealer, at the sum of the rules' pushes. */
export function direct(director: DirectorName, inputs: Inputs): Required<Decision> {
  const pushes = Object.entries(DIRECTORS[director].rules).map(([rule, apply]) => {
    const [push, reason] = apply(inputs);
    return { rule, push: rounded(push), reason };
  });
  const total = pushes.reduce((sum, { push }) => sum + push, 0);
  const bias = rounded(clamp(total, -1, 1));
  if (pushes.length === 0) return { dealing: FAIR, pushes };
  const { wants } = inputs.game;
  return { dealing: { ...dealingOf('weighted', bias), ...(wants && { wants }) }, pushes };
}
