import * as v from 'valibot';

/** How one kind of value is stored. */
export interface StoredFormat<T> {
  readonly name: string;
  /** How a message refers to it: "Your settings". */
  readonly label: string;
  readonly version: number;
  /** The oldest version that can say a value, so that an older app still opens it. */
  readonly versionFor?: (value: T) => number;
  /** Reads this version or an older one. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** It stays in this browser: no export carries it, and no import can set it. */
  readonly neverExported?: true;
  readonly write?: (value: T) => object;
  /** What a value holds, for someone who is about to import it. */
  readonly describe?: (value: T) => string;
}

const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

class NewerVersion extends Error {}

export const encode = <T>(format: StoredFormat<T>, value: T): string =>
  JSON.stringify({
    version: format.versionFor?.(value) ?? format.version,
    ...(format.write?.(value) ?? value),
  });

export function decode<T>(format: StoredFormat<T>, text: string): T {
  const data: unknown = JSON.parse(text);
  if (v.parse(envelope, data).version > format.version) throw new NewerVersion();
  return v.parse(format.schema, data);
}

/** Why `decode` threw, to follow "the data". */
export const causeOf = (error: unknown): string =>
  error instanceof NewerVersion ? 'is from a newer version' : 'is damaged';
