import { InputError, orRefusal } from '../formats';
import { parseLooseJson } from '../formats/looseJson';
import type { Level } from './level';
import { ignoredKeysIn, parseLevelSpec } from './spec';

export const SET_LIMITS = { levels: 100, bytes: 500_000 };

export const setTooBig = (): InputError =>
  new InputError(`The file is over the limit of ${SET_LIMITS.bytes} bytes.`);

/** The data of each level in a file: one level or an array of them, with any words around it. */
export function specsIn(text: string): unknown[] {
  if (text.length > SET_LIMITS.bytes) throw setTooBig();
  const found = /(\[[\s\u200b]*)?\{[\s\u200b]*["“]/.exec(text);
  if (!found) throw new InputError('There is no level here: expected JSON, or an array of it.');
  const end = text.lastIndexOf(found[1] ? ']' : '}');
  const data = parseLooseJson(text.slice(found.index, end + 1));
  if (data === undefined) throw new InputError('The file is cut short, or is not valid JSON.');
  const specs: unknown[] = Array.isArray(data) ? data : [data];
  if (specs.length > SET_LIMITS.levels)
    throw new InputError(
      `The set has ${specs.length} levels, and the limit is ${SET_LIMITS.levels}.`,
    );
  return specs;
}

/** One level, or a set. */
export function parseLevelFile(text: string, parseSpec = parseLevelSpec): Level[] {
  return specsIn(text).map((spec, i, { length }) => {
    const level = orRefusal(() => parseSpec(spec));
    if (!(level instanceof InputError)) return level;
    throw length > 1 ? new InputError(`Level ${i + 1}: ${level.message}`) : level;
  });
}

const MOST_WARNINGS = 5;

/** What `parseLevelFile` leaves unread in a file that it accepts. A key is named once. */
export function levelFileWarnings(text: string): string[] {
  const bySpec = specsIn(text).map(ignoredKeysIn);
  const warnings = [...new Set(bySpec.flat())];
  const shown = warnings.slice(0, MOST_WARNINGS).map((warning) => {
    const first = bySpec.findIndex((each) => each.includes(warning)) + 1;
    return bySpec.length > 1 ? `Level ${first}: ${warning}` : warning;
  });
  const more = warnings.length - shown.length;
  return more > 0 ? [...shown, `Other keys are ignored too: ${more} more.`] : shown;
}
