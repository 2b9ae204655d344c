import { causeOf, decode, encode, type StoredFormat } from './format';
import { KEY_PREFIX, writeAll, type Items } from './writeAll';

export interface StorageAccess {
  /** A function, because even reading `localStorage` throws where it is blocked. */
  readonly storage: () => Storage;
  /** False while another tab has the stored data. */
  readonly mayWrite: () => boolean;
  readonly onSetAside: (message: string) => void;
  /** After each try at saving, with all that is still not stored. */
  readonly onTried: (unsaved: Items) => void;
}

/** Keeps values that belong together. It never overwrites what it cannot read. */
export interface Keeper {
  readonly load: <T>(format: StoredFormat<T>) => T | undefined;
  readonly save: <T>(format: StoredFormat<T>, value: T) => void;
  /** Stores all that `change` saves or none of it, and says which. */
  readonly together: (change: () => void) => boolean;
}

export function createKeeper(access: StorageAccess): Keeper {
  /** What failed to be stored goes with the next try, so storage always holds one moment. */
  const unsaved = new Map<string, string | null>();
  let depth = 0;

  function together(change: () => void): boolean {
    depth += 1;
    try {
      change();
    } finally {
      depth -= 1;
    }
    if (depth > 0 || !access.mayWrite()) return false;
    try {
      writeAll(access.storage(), unsaved);
      unsaved.clear();
    } catch {
      // It is reported below.
    }
    access.onTried(unsaved);
    return unsaved.size === 0;
  }

  function read(name: string): string | null {
    try {
      return access.storage().getItem(KEY_PREFIX + name);
    } catch {
      return null;
    }
  }

  function setAside(name: string, text: string): void {
    let copy = 1;
    while (read(`${name}:aside:${copy}`) !== null) copy += 1;
    together(() => unsaved.set(`${name}:aside:${copy}`, text).set(name, null));
  }

  return {
    together,
    save: (format, value) => void together(() => unsaved.set(format.name, encode(format, value))),
    load(format) {
      const text = read(format.name);
      if (text === null) return undefined;
      try {
        return decode(format, text);
      } catch (error) {
        setAside(format.name, text);
        access.onSetAside(
          `${format.label} could not be opened: the data ${causeOf(error)}. It is kept, intact.`,
        );
        return undefined;
      }
    },
  };
}
