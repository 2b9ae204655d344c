import * as v from 'valibot';
import { InputError, quoted } from './inputError';

/** Reads one typed value. Its error message says what it expected. */
export type Reader<T> = v.GenericSchema<string, T>;

interface Bounds {
  readonly min: number;
  readonly max: number;
}

function numberLike(
  pattern: RegExp,
  { min, max }: Bounds,
  noun: string,
  plain = (text: string): string => text,
): Reader<number> {
  const expected = `${noun} from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.transform((text) => plain(text.trim().replace('−', '-'))),
    v.regex(pattern, expected),
    v.transform((text) => Number(text.replace(',', '.'))),
    v.check((value) => value >= min && value <= max, expected),
  );
}

/** `1,000` and `1 000` as `1000`. A dot could also be a decimal point, and stays. */
const withoutGrouping = (text: string): string =>
  /^[1-9]\d{0,2}([,_'’\s]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;

export const wholeNumber = (bounds: Bounds): Reader<number> =>
  numberLike(/^\d+$/, bounds, 'a whole number', withoutGrouping);

export const decimalNumber = (bounds: Bounds): Reader<number> =>
  numberLike(/^[-+]?(\d+([.,]\d*)?|[.,]\d+)$/, bounds, 'a number');

export function oneOf<const Name extends string>(names: readonly Name[]): Reader<Name> {
  const expected = `${names.slice(0, -1).join(', ')} or ${names[names.length - 1]}`;
  return v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(names, expected));
}

/** A field's value, or undefined where it is missing or blank. */
export function readField<Name extends string, T>(
  fields: Partial<Record<Name, string>>,
  name: Name,
  reader: Reader<T>,
): T | undefined {
  const text = fields[name];
  if (!text?.trim()) return undefined;
  const result = v.safeParse(reader, text);
  if (result.success) return result.output;
  throw new InputError(`${name} must be ${result.issues[0].message}, not ${quoted(text)}.`);
}
