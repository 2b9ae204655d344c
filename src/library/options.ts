import { LIMITS, SCORINGS, type RulesetName } from '../core/engine';
import { InputError, parseBoard } from '../core/formats';
import { DEFAULT_RULES, withRuleset, type Setup } from '../core/game';
import type { Ruleset } from '../core/rulesets';
import { classic } from '../core/rulesets/classic';
import type { Board, BoardOptions, GameOptions } from './types.js';

// Options come from programs and not from text, so they are checked without the text readers.

function refuse(name: string, expected: string, value: unknown): never {
  throw new InputError(`${name} must be ${expected}, not ${String(value)}.`);
}

/** @internal */
export function whole(
  name: string,
  value: number,
  { min, max }: { min: number; max: number },
): number {
  const fits = Number.isInteger(value) && value >= min && value <= max;
  return fits ? value : refuse(name, `a whole number from ${min} to ${max}`, value);
}

/** @internal */
export const named = <T extends string>(name: string, value: T, names: readonly T[]): T =>
  names.includes(value) ? value : refuse(name, `one of ${names.join(', ')}`, value);

/** @internal */
export const biasOf = (bias = 0): number =>
  Math.abs(bias) <= 1 ? bias : refuse('bias', 'a number from -1 to 1', bias);

interface Rules extends Ruleset {
  readonly parseBoard: (text: string, colors?: number) => Board;
  /** Refuses a board from which no game can start. */
  readonly checkLayout?: (board: Board) => void;
}

/** @internal `arcade` adds itself when it is imported, so that a classic bundle goes without it. */
export const imported: Partial<Record<RulesetName, Rules>> = {
  classic: { ...classic, parseBoard },
};

/** @internal */
export const importedRules = ({ ruleset = 'classic' }: Pick<Board, 'ruleset'>): Rules =>
  (Object.hasOwn(imported, ruleset) && imported[ruleset]) ||
  refuse('ruleset', 'classic, or the imported arcade', ruleset);

/** @internal */
export const colorsOf = ({ colors }: BoardOptions): number | undefined =>
  colors === undefined ? undefined : whole('colors', colors, LIMITS.colors);

/** @internal */
export function setupFrom(options: GameOptions): Pick<Setup, 'seed' | 'rules' | 'board'> {
  const { seed, board, scoring = DEFAULT_RULES.scoring } = options;
  if (typeof seed !== 'string' && typeof seed !== 'number')
    refuse('seed', 'a text or a number', seed);
  const shape = board ?? options;
  const [cols, rows, colors] = (['cols', 'rows', 'colors'] as const).map((name) =>
    whole(name, shape[name] ?? DEFAULT_RULES[name], LIMITS[name]),
  );
  const { ruleset = 'classic' } = shape;
  const { checkLayout } = importedRules(shape);
  if (options.ruleset && options.ruleset !== ruleset)
    refuse('ruleset', `the board’s ${ruleset}`, options.ruleset);
  if (board) checkLayout?.(board);
  const rules = { cols, rows, colors, scoring: named('scoring', scoring, SCORINGS) };
  return { seed: String(seed).trim(), rules: withRuleset(rules, ruleset), board };
}
