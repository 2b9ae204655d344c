import * as v from 'valibot';
import { readField } from '../formats';
import { packText, unpackText } from '../formats/packing';
import { makeLevelSpec, MAX_NAME_LENGTH, textUpTo, type Level } from '../levels';
import { parseLevelFile, SET_LIMITS, setTooBig, specsIn } from '../levels/file';

/** Levels to be played in order. */
export interface LevelSet {
  /** Empty where a file gives none. */
  readonly name: string;
  readonly levels: readonly Level[];
}

/** A file is an array of levels and nothing else, so each level says which set it is from. */
export function makeSetFile({ name, levels }: LevelSet, indent = 2): string {
  const specs = levels.map((level) => ({ ...makeLevelSpec(level), ...(name && { set: name }) }));
  return `${JSON.stringify(specs, null, indent)}\n`;
}

const named = v.object({ set: v.string() });

export function parseSetFile(text: string): LevelSet {
  const levels = parseLevelFile(text);
  const first = specsIn(text).find((spec) => v.is(named, spec));
  return { name: readField(first ?? {}, 'set', textUpTo(MAX_NAME_LENGTH)) ?? '', levels };
}

/** A set as the value of a link's `set` parameter. */
export const encodeSet = (set: LevelSet): Promise<string> => packText(makeSetFile(set, 0));

export async function decodeSet(encoded: string): Promise<LevelSet> {
  const bytes = await unpackText(encoded, { bytes: SET_LIMITS.bytes, refusal: setTooBig });
  return parseSetFile(new TextDecoder().decode(bytes));
}
