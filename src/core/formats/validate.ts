import * as v from 'valibot';
import { InputError, quoted } from '.';

/** A number, also where another program has put it in quotes. */
export const numeric = v.union([v.number(), v.pipe(v.string(), v.decimal(), v.transform(Number))]);

export type Count = v.GenericSchema<number | string, number>;

export const count = (min = 0, max = Number.MAX_SAFE_INTEGER): Count =>
  v.pipe(numeric, v.integer(), v.minValue(min), v.maxValue(max));

/** The data as the schema types it, or a refusal that names the first bad field. */
export function validate<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue) ?? 'it';
  const value = quoted(issue.received.replace(/^"|"$/g, ''));
  throw new InputError(
    `${field} ${issue.input === undefined ? 'is missing' : `cannot be ${value}`}.`,
  );
}
