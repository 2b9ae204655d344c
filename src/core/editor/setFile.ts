import * as v from 'valibot';
import { parseSetupAsItStands, readField } from '../formats';
import { packText, unpackText } from '../formats/packing';
import {
  makeLevelSpec,
  MAX_NAME_LENGTH,
  parseGoal,
  parseLevelSpec,
  textUpTo,
  type Level,
} from '../levels';
import { parseLevelFile, SET_LIMITS, setTooBig, specsIn } from '../levels/file';
import { faultOf } from './draft';

/** Levels to be played in order. */
export interface LevelSet {
  /** Empty where a file gives none. */
  readonly name: string;
  readonly levels: readonly Level[];
}

/** A file is an array of levels and nothing else, so each level says which set it is from. */
export function makeSetFile({ name, levels }: LevelSet, indent = 2): string {
  const specs = levels.map((level) => ({
    ...makeLevelSpec(level),
    ...(name && { set: name }),
    ...(faultOf(level).problem && { unfinished: true }),
  }));
  return `${JSON.stringify(specs, null, indent)}\n`;
}

const named = v.object({ set: v.string() });

const unfinished = v.looseObject({
  unfinished: v.literal(true),
  board: v.optional(v.string()),
  goal: v.string(),
});

/** A level that is marked as unfinished need have no goal, nor a board that can start. */
function parseDraftSpec(spec: unknown): Level {
  if (!v.is(unfinished, spec)) return parseLevelSpec(spec);
  const level = parseLevelSpec({ ...spec, board: '', goal: '1' });
  const { ruleset, colors } = level.rules;
  const fields = { board: spec.board, ruleset, colors: String(colors) };
  const { board } = parseSetupAsItStands(fields, '');
  return {
    ...level,
    ...(board && { board, rules: { ...level.rules, cols: board.cols, rows: board.rows } }),
    goal: spec.goal ? parseGoal(spec.goal, colors, board) : [],
  };
}

/** For the editor, which also takes unfinished levels. */
export function parseSetFile(text: string, parseSpec = parseDraftSpec): LevelSet {
  const levels = parseLevelFile(text, parseSpec);
  const first = specsIn(text).find((spec) => v.is(named, spec));
  return { name: readField(first ?? {}, 'set', textUpTo(MAX_NAME_LENGTH)) ?? '', levels };
}

/** A set as the value of a link's `set` parameter. */
export const encodeSet = (set: LevelSet): Promise<string> => packText(makeSetFile(set, 0));

export async function decodeSet(encoded: string): Promise<LevelSet> {
  const bytes = await unpackText(encoded, { bytes: SET_LIMITS.bytes, refusal: setTooBig });
  return parseSetFile(new TextDecoder().decode(bytes), parseLevelSpec);
}
