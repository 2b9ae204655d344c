import { COLOR_NAMES, type Gem } from '../engine';
import { InputError, quoted } from '../formats';
import type { Tally } from '../game';

/** So many points, or so many gems of one color. */
export interface Target {
  readonly count: number;
  readonly gem?: Gem;
}

/** Every target must be met. */
export type Goal = readonly Target[];

const MAX_TARGET = 1_000_000;

export const achieved = ({ gem, count }: Target, tally: Tally): number =>
  Math.min(count, gem === undefined ? tally.score : tally.byColor[gem]);

/** From 0 to 1. */
export function progressOf(goal: Goal, tally: Tally): number {
  const sum = (part: (target: Target) => number): number =>
    goal.reduce((total, target) => total + part(target), 0);
  return sum((target) => achieved(target, tally)) / sum(({ count }) => count);
}

/** `300` is points, and `20red-20blue` is gems. */
export const makeGoalText = (goal: Goal): string =>
  goal.map(({ count, gem }) => `${count}${gem === undefined ? '' : COLOR_NAMES[gem]}`).join('-');

export function parseGoal(text: string, colors: number): Goal {
  const names: readonly string[] = COLOR_NAMES.slice(0, colors);
  const goal = text
    .toLowerCase()
    .replace(/(?<=\d)[, ](?=\d{3}(\D|$))/g, '')
    .split(/[-+&]|\band\b/)
    .map((part): Target => {
      const [, digits, word] = /^(\d+) *([a-z]*?)s?$/.exec(part.trim()) ?? [];
      const count = Number(digits);
      if (count > MAX_TARGET)
        throw new InputError(`goal can ask for at most ${MAX_TARGET}, not ${quoted(text)}.`);
      const isPoints = word === '' || word === 'point';
      if (count >= 1 && (isPoints || names.includes(word))) {
        return isPoints ? { count } : { count, gem: names.indexOf(word) };
      }
      throw new InputError(
        `goal must be points, such as 300, or gems of this board’s colors, such as 20red-20blue, not ${quoted(text)}.`,
      );
    });
  if (new Set(goal.map(({ gem }) => gem)).size < goal.length) {
    throw new InputError(`goal names one target twice: ${quoted(text)}.`);
  }
  return goal;
}
