import { LIMITS, SCORINGS, type RulesetName } from '../core/engine';
import { InputError } from '../core/formats';
import { DEFAULT_RULES, withRuleset, type Setup } from '../core/game';
import { layouts } from './layouts.js';
import type { BoardOptions, GameOptions } from './types.js';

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

const loaded = (name: RulesetName = 'classic'): RulesetName =>
  Object.hasOwn(layouts, name) ? name : refuse('ruleset', 'classic, or the imported arcade', name);

/** @internal */
export function boardOptions(options: BoardOptions): BoardOptions {
  loaded(options.ruleset);
  whole('colors', options.colors ?? DEFAULT_RULES.colors, LIMITS.colors);
  return options;
}

/** @internal */
export function setupFrom(options: GameOptions): Pick<Setup, 'seed' | 'rules' | 'board'> {
  const { seed, board, scoring = DEFAULT_RULES.scoring } = options;
  if (typeof seed !== 'string' && typeof seed !== 'number')
    refuse('seed', 'a text or a number', seed);
  const shape = board ?? options;
  const [cols, rows, colors] = (['cols', 'rows', 'colors'] as const).map((name) =>
    whole(name, shape[name] ?? DEFAULT_RULES[name], LIMITS[name]),
  );
  const ruleset = loaded(shape.ruleset);
  if (options.ruleset && options.ruleset !== ruleset)
    refuse('ruleset', `the board’s ${ruleset}`, options.ruleset);
  if (board) layouts[ruleset].check?.(board);
  const rules = { cols, rows, colors, scoring: named('scoring', scoring, SCORINGS) };
  return { seed: String(seed).trim(), rules: withRuleset(rules, ruleset), board };
}
