import { colorName } from '../formats';
import type { Goal, Level, Target } from '../levels';

/** Such as “12 red”, “300 points” or “all the jelly”. */
export function targetName({ count, gem, obstacle }: Target): string {
  if (obstacle) return `all the ${obstacle}`;
  return `${count} ${gem === undefined ? 'points' : colorName(gem)}`;
}

export const goalName = (goal: Goal): string =>
  new Intl.ListFormat('en').format(goal.map(targetName));

export const levelName = ({ number, name }: Level): string =>
  number ? `Level ${number}: ${name}` : name;
