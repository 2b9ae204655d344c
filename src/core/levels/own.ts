import * as v from 'valibot';
import { InputError, parseSetup, readField, wholeNumber } from '../formats';
import type { Reader, SetupFields } from '../formats';
import { parseGoal } from './goal';
import { MAX_LEVEL_MOVES, type Level } from './level';

export const UNNAMED = 'Your own level';
export const MAX_NAME_LENGTH = 60;

export type OwnLevelFields = SetupFields & Partial<Record<'name' | 'goal' | 'moves', string>>;

export const textUpTo = (length: number): Reader<string> =>
  v.pipe(v.string(), v.trim(), v.maxLength(length, `at most ${length} characters`));

/** The classic reader would take these letters for colors, and make another level. */
const ARCADE_LAYOUT = /^(?=.*[_xsjk])(?=.*[\d.])[\d._xspjhvbk/\s]+$/is;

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
