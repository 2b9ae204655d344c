import { createStore, type StoreApi } from 'zustand/vanilla';
import { dismiss, notify, notifyProblem, type Notice } from '../notices';
import { causeOf, decode, encode, type StoredFormat } from './format';
import { readItem, storedItems, writeAtomically, type Items } from './items';
import { ownsStorage } from './tabs';

const CANNOT_SAVE: Notice = {
  text: 'Cannot save: this browser’s storage is full or blocked. Play on, but a reload goes back to the last save. “Export my data” in the settings still works.',
  problem: true,
  lasting: true,
};

/** What failed to be stored goes with the next try, so storage always holds one moment. */
const unsaved = new Map<string, string | null>();
let isFailing = false;
let depth = 0;

/** A store that starts from what was stored, and is saved whenever it changes. */
export function storedStore<T>(format: StoredFormat<T>, fresh: () => T): StoreApi<T> {
  const store = createStore<T>(() => load(format) ?? fresh());
  store.subscribe((value) => save(format, value));
  return store;
}

/** What cannot be read is set aside, and never overwritten. */
export function load<T>(format: StoredFormat<T>): T | undefined {
  const text = readItem(format.name);
  if (text === null) return undefined;
  try {
    return decode(format, text);
  } catch (error) {
    let copy = 1;
    while (readItem(`${format.name}:aside:${copy}`) !== null) copy += 1;
    saveTogether(() => unsaved.set(`${format.name}:aside:${copy}`, text).set(format.name, null));
    notifyProblem(
      `${format.label} could not be opened: the data ${causeOf(error)}. It is kept, intact.`,
    );
    return undefined;
  }
}

export function save<T>(format: StoredFormat<T>, value: T): void {
  saveTogether(() => unsaved.set(format.name, encode(format, value)));
}

/** Stores all that `change` saves or none of it, and says which. */
export function saveTogether(change: () => void): boolean {
  depth += 1;
  try {
    change();
  } finally {
    depth -= 1;
  }
  if (depth > 0 || !ownsStorage()) return false;
  try {
    writeAtomically(unsaved);
    unsaved.clear();
    if (isFailing) dismiss(CANNOT_SAVE);
    isFailing = false;
  } catch {
    if (!isFailing) warnOfUnsaved();
    isFailing = true;
  }
  return !isFailing;
}

/** For a moment at which it matters that the player knows, even if they dismissed it before. */
export const warnOfUnsaved = (): void => notify(CANNOT_SAVE);

/** All that this browser has of the app, with what failed to be stored. */
export const currentItems = (): Items => new Map([...storedItems(), ...unsaved]);

let askedToPersist = false;

/** Asks the browser not to erase this site's storage by itself. Some browsers ask the player. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  askedToPersist = true;
}
