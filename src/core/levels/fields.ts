import { makeSetupFields, parseSetup, readField, wholeNumber, type SetupFields } from '../formats';
import { DEFAULT_RULES } from '../game';
import { LEVELS } from './classic';
import { makeGoalText, parseGoal } from './goal';
import type { Level } from './level';

export type LevelFields = SetupFields & Partial<Record<'level' | 'goal' | 'moves', string>>;

const MAX_LEVEL_MOVES = 200;

/** A level from the table, one with some settings changed, or one made from a goal alone. */
export function parseLevel(fields: LevelFields): Level | undefined {
  const number = readField(fields, 'level', wholeNumber({ min: 1, max: LEVELS.length }));
  const base = number ? LEVELS[number - 1] : undefined;
  const goalText = fields.goal?.trim() || (base && makeGoalText(base.goal));
  if (!goalText) return undefined;
  const { rules } = parseSetup({ ...fields, board: undefined }, '', base?.rules ?? DEFAULT_RULES);
  const moves = readField(fields, 'moves', wholeNumber({ min: 1, max: MAX_LEVEL_MOVES }));
  const made = {
    rules,
    moveLimit: moves ?? base?.moveLimit ?? 30,
    goal: parseGoal(goalText, rules.colors),
  };
  const unchanged = base && JSON.stringify({ ...base, ...made }) === JSON.stringify(base);
  return unchanged ? base : { number: 0, name: 'Your own level', ...made };
}

export function makeLevelFields({ number, rules, moveLimit, goal }: Level): LevelFields {
  if (number) return { level: String(number) };
  return {
    goal: makeGoalText(goal),
    moves: String(moveLimit),
    ...makeSetupFields({ seed: '', rules }),
  };
}
