import * as v from 'valibot';

export const KEY_PREFIX = 'loaded-gems:';

/** How one kind of value is stored. */
export interface StoredFormat<T> {
  readonly name: string;
  /** How a message refers to it: "Your settings". */
  readonly label: string;
  readonly version: number;
  /** Reads this version or an older one. */
  readonly schema: v.GenericSchema<unknown, T>;
  readonly write?: (value: T) => object;
}

export interface Slot<T> {
  readonly load: () => T | undefined;
  readonly save: (value: T) => void;
}

export interface StorageAccess {
  /** A function, because even reading `localStorage` throws where it is blocked. */
  readonly storage: () => Storage;
  /** False while another tab has the stored data. */
  readonly mayWrite: () => boolean;
  readonly onSetAside: (message: string) => void;
  readonly onCannotSave: () => void;
}

const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

class NewerVersion extends Error {}

export const encode = <T>(format: StoredFormat<T>, value: T): string =>
  JSON.stringify({ version: format.version, ...(format.write?.(value) ?? value) });

export function decode<T>(format: StoredFormat<T>, text: string): T {
  const data: unknown = JSON.parse(text);
  if (v.parse(envelope, data).version > format.version) throw new NewerVersion();
  return v.parse(format.schema, data);
}

/** One stored value. It never throws, and never overwrites what it could not read. */
export function createSlot<T>(access: StorageAccess, format: StoredFormat<T>): Slot<T> {
  const key = KEY_PREFIX + format.name;
  let holdsUnreadData = false;

  function setAside(text: string, error: unknown): void {
    holdsUnreadData = true;
    const cause = error instanceof NewerVersion ? 'is from a newer version' : 'is damaged';
    access.onSetAside(
      `${format.label} could not be opened: the data ${cause}. It is kept, intact.`,
    );
    const storage = access.storage();
    let copy = 1;
    while (storage.getItem(`${key}:aside:${copy}`) !== null) copy += 1;
    storage.setItem(`${key}:aside:${copy}`, text);
    storage.removeItem(key);
    holdsUnreadData = false;
  }

  function loadOrSetAside(): T | undefined {
    const text = access.storage().getItem(key);
    try {
      return text === null ? undefined : decode(format, text);
    } catch (error) {
      setAside(text ?? '', error);
      return undefined;
    }
  }

  return {
    load() {
      try {
        return loadOrSetAside();
      } catch {
        access.onCannotSave();
        return undefined;
      }
    },
    save(value) {
      if (holdsUnreadData || !access.mayWrite()) return;
      const text = encode(format, value);
      try {
        access.storage().setItem(key, text);
      } catch {
        access.onCannotSave();
      }
    },
  };
}
