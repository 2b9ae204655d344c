import * as v from 'valibot';
import { markLetters } from '../engine';
import { InputError, makeBoardText, parseSetup, quoted, readField, wholeNumber } from '../formats';
import type { Reader, SetupFields } from '../formats';
import { count, validate } from '../formats/validate';
import type { LevelSpec } from '../game';
import { makeGoalText, parseGoal } from './goal';
import { MAX_LEVEL_MOVES, type Level } from './level';

export const UNNAMED = 'Your own level';
export const MAX_NAME_LENGTH = 60;

export type OwnLevelFields = SetupFields & Partial<Record<'name' | 'goal' | 'moves', string>>;

export const textUpTo = (length: number): Reader<string> =>
  v.pipe(v.string(), v.trim(), v.maxLength(length, `at most ${length} characters`));

/** The classic reader would take these letters for colors, and make another level. */
const ARCADE_LAYOUT = new RegExp(
  `^(?=.*[_xsjk])(?=.*[\\d.])[\\d._xspj${markLetters()}/\\s]+$`,
  'is',
);

/** A level from its settings as text, whether a link, a command or a file gave them. */
export function parseOwnLevel(fields: OwnLevelFields): Level {
  if (!/arcade/i.test(fields.ruleset ?? '') && ARCADE_LAYOUT.test(fields.board ?? ''))
    throw new InputError('board has arcade cells, so ruleset must be arcade.');
  const { rules, board } = parseSetup(fields, '');
  return {
    number: 0,
    name: readField(fields, 'name', textUpTo(MAX_NAME_LENGTH)) ?? UNNAMED,
    rules,
    ...(board && { board }),
    moveLimit: readField(fields, 'moves', wholeNumber({ min: 1, max: MAX_LEVEL_MOVES })) ?? 30,
    goal: parseGoal(fields.goal?.trim() ?? '', rules.colors, board),
  };
}

const FORMAT = 'loaded-gems-level';
const VERSION = 1;
export const MAX_IDEA_LENGTH = 200;

const RULE_KEYS = ['ruleset', 'cols', 'rows', 'colors', 'scoring'];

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
  const stray = Object.keys(rules).find((name) => !RULE_KEYS.includes(name));
  if (stray) throw new InputError(`rules takes ${RULE_KEYS.join(', ')}, not ${quoted(stray)}.`);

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

/** A set's file adds `set` to each of its levels, and `unfinished` to those that cannot start. */
const LEVEL_KEYS = ['format', 'version', ...Object.keys(body.entries), 'set', 'unfinished'];

/** A warning for each key that a level does not take, since another level may have been meant. */
export function ignoredKeysIn(data: unknown): string[] {
  const strays = Object.keys(data ?? {}).filter((key) => !LEVEL_KEYS.includes(key));
  return strays.map((key) =>
    RULE_KEYS.includes(key)
      ? `${quoted(key)} is ignored, because it belongs inside “rules”.`
      : `${quoted(key)} is ignored, because a level takes only ${LEVEL_KEYS.join(', ')}.`,
  );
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
