import * as v from 'valibot';
import { InputError, makeBoardText, quoted, readField } from '../formats';
import { count, validate } from '../formats/validate';
import type { LevelSpec } from '../game';
import { makeGoalText } from './goal';
import type { Level } from './level';
import { parseOwnLevel, textUpTo } from './own';

const FORMAT = 'loaded-gems-level';
const VERSION = 1;
export const MAX_IDEA_LENGTH = 200;

const RULE_NAMES = ['ruleset', 'cols', 'rows', 'colors', 'scoring'];

const text = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const filledText = v.pipe(text, v.regex(/\S/));
const rows = v.pipe(
  v.array(v.string()),
  v.transform((each) => each.join('/')),
);

const heading = v.object({ format: v.pipe(v.string(), v.toLowerCase(), v.value(FORMAT)) });
const version = v.object({ version: count(1) });
const body = v.object({
  name: v.nullish(text, ''),
  idea: v.nullish(text, ''),
  rules: v.nullish(v.record(v.string(), text), {}),
  board: v.nullish(v.union([v.string(), rows]), ''),
  moves: filledText,
  goal: filledText,
  wall: v.nullish(v.boolean()),
});

export function parseLevelSpec(data: unknown): Level {
  if (!v.is(heading, data)) throw new InputError(`format must be “${FORMAT}”.`);
  const found = validate(version, data).version;
  if (found > VERSION)
    throw new InputError(`version is ${found}, which needs a newer Loaded Gems.`);
  const { rules, wall, ...fields } = validate(body, data);
  // A misspelt rule would have its default, and make another level.
  const stray = Object.keys(rules).find((name) => !RULE_NAMES.includes(name));
  if (stray) throw new InputError(`rules takes ${RULE_NAMES.join(', ')}, not ${quoted(stray)}.`);

  const level = parseOwnLevel({ ...rules, ...fields });
  for (const side of ['cols', 'rows'] as const) {
    if (rules[side] && Number(rules[side]) !== level.rules[side])
      throw new InputError(
        `rules.${side} is ${rules[side]}, but the board has ${level.rules[side]}.`,
      );
  }
  const idea = readField(fields, 'idea', textUpTo(MAX_IDEA_LENGTH));
  return { ...level, ...(idea && { idea }), ...(wall && { wall }) };
}

export function makeLevelSpec({
  name,
  idea,
  rules,
  board,
  moveLimit,
  goal,
  wall,
}: Level): LevelSpec {
  const { ruleset = 'classic', cols, rows, colors, scoring } = rules;
  return {
    format: FORMAT,
    version: VERSION,
    name,
    ...(idea && { idea }),
    rules: { ruleset, ...(!board && { cols, rows }), colors, scoring },
    ...(board && { board: makeBoardText(board) }),
    moves: moveLimit,
    goal: makeGoalText(goal),
    ...(wall && { wall }),
  };
}
