import { colorName } from '../formats';
import type { Goal, Level } from '../levels';

export function goalName(goal: Goal): string {
  const targets = goal.map(
    ({ count, gem }) => `${count} ${gem === undefined ? 'points' : colorName(gem)}`,
  );
  return new Intl.ListFormat('en').format(targets);
}

export const levelName = ({ number, name }: Level): string =>
  number ? `Level ${number}: ${name}` : name;
