import * as v from 'valibot';
import { LIMITS, RULESET_NAMES, SCORINGS } from '../engine';
import { DEFAULT_RULES, withRuleset, type Setup } from '../game';
import { checkLayout, parseBoardUnder } from './anyBoard';
import { makeBoardText } from './board';
import { InputError, orRefusal } from './inputError';
import { oneOf, readField, wholeNumber } from './values';

export const MAX_SEED_LENGTH = 64;

export const SETUP_FIELDS = [
  'seed',
  'cols',
  'rows',
  'colors',
  'scoring',
  'board',
  'mode',
  'ruleset',
] as const;

/** A setup as text: the parameters of a link, or the flags of a command. */
export type SetupFields = Partial<Record<(typeof SETUP_FIELDS)[number], string>>;

const seedText = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(MAX_SEED_LENGTH, `at most ${MAX_SEED_LENGTH} characters`),
);

/** What the fields leave out has its default, so that everyone gets the same game. */
export function parseSetup(
  fields: SetupFields,
  spareSeed: string,
  defaults = DEFAULT_RULES,
): Setup {
  const setup = parseSetupAsItStands(fields, spareSeed, defaults);
  const { board } = setup;
  if (board) asBoardField(() => checkLayout(board));
  return setup;
}

/** For a board to look at, from which no game need be able to start. */
export function parseSetupAsItStands(
  fields: SetupFields,
  spareSeed: string,
  defaults = DEFAULT_RULES,
): Setup {
  const seed = readField(fields, 'seed', seedText) ?? spareSeed;
  const cols = readField(fields, 'cols', wholeNumber(LIMITS.cols));
  const rows = readField(fields, 'rows', wholeNumber(LIMITS.rows));
  const colors = readField(fields, 'colors', wholeNumber(LIMITS.colors));
  const scoring = readField(fields, 'scoring', oneOf(SCORINGS));
  const ruleset = readField(fields, 'ruleset', oneOf(RULESET_NAMES)) ?? defaults.ruleset;
  const text = fields.board;
  const board = text ? asBoardField(() => parseBoardUnder(ruleset, text, colors)) : undefined;
  const rules = {
    cols: board?.cols ?? cols ?? defaults.cols,
    rows: board?.rows ?? rows ?? defaults.rows,
    colors: board?.colors ?? colors ?? defaults.colors,
    scoring: scoring ?? defaults.scoring,
  };
  const mode = readField(fields, 'mode', oneOf(['endless', 'short', 'daily']));
  return { seed, rules: withRuleset(rules, ruleset), board, mode };
}

/** A link's score to beat. A bad one is no reason to refuse the game, so it is read apart. */
export function parseScoreToBeat(fields: { readonly beat?: string }): number | undefined {
  const beat = orRefusal(() => readField(fields, 'beat', wholeNumber({ min: 0, max: 1e9 })));
  if (beat instanceof InputError)
    throw new InputError(`The game has no score to beat: ${beat.message}`);
  return beat;
}

function asBoardField<T>(read: () => T): T {
  const board = orRefusal(read);
  if (board instanceof InputError) throw new InputError(`board is not valid. ${board.message}`);
  return board;
}

/** The fields that `parseSetup` turns back into this setup, without the defaults. */
export function makeSetupFields({ seed, rules, board, mode }: Setup): SetupFields {
  const fields: SetupFields = { seed };
  for (const name of ['cols', 'rows', 'colors', 'scoring'] as const) {
    const impliedByBoard = board && (name === 'cols' || name === 'rows');
    if (!impliedByBoard && rules[name] !== DEFAULT_RULES[name]) fields[name] = String(rules[name]);
  }
  if (rules.ruleset) fields.ruleset = rules.ruleset;
  if (board) fields.board = makeBoardText(board);
  if (mode === 'short' || mode === 'daily') fields.mode = mode;
  return fields;
}
