import { InputError } from '../core/formats';

// Options come from programs and not from text, so they are checked without the text readers.

/** @internal */
export function refuse(name: string, expected: string, value: unknown): never {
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

/** @internal */
export const seedOf = (seed: unknown, name = 'seed'): string =>
  typeof seed === 'string' || typeof seed === 'number'
    ? String(seed).trim()
    : refuse(name, 'a text or a number', seed);

const warned = new Set<string>();

/** @internal */
export function warnOnce(text: string): void {
  if (!warned.has(text)) console.warn(`loaded-gems: ${text}`);
  warned.add(text);
}

/** @internal Takes the options that a function has left over. They are no error, as they never were. */
export function warnOfIgnored(rest: object): void {
  for (const [name, value] of Object.entries(rest))
    if (value !== undefined) warnOnce(`The option ${name} is ignored.`);
}
