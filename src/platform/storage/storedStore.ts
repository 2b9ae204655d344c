import { createStore, type StoreApi } from 'zustand/vanilla';
import { isEmbedded } from '../navigation';
import { dismiss, notify, notifyProblem, type Notice } from '../notices';
import { causeOf, decode, encode, type StoredFormat } from './format';
import { copyToOverflow, itemsToOverflow, pruneOverflow, readItem, storedItems } from './items';
import { isPointer, writeAtomically, type Items } from './items';
import { isReloading, ownsStorage } from './tabs';

const CANNOT_SAVE: Notice = {
  text: 'Cannot save: this browser’s storage is full or blocked. Play on, but a reload goes back to the last save. “Export my data” in the settings still works.',
  problem: true,
  lasting: true,
};

/** What failed to be stored goes with the next try, so storage always holds one moment. */
const unsaved = new Map<string, string | null>();
let isFailing = false;
let depth = 0;
let overflowing: Promise<Items> | undefined;

/** Whether a reload would lose anything. */
export const hasUnsaved = createStore<boolean>(() => false);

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
    const aside = freeAsideName(format.name, currentItems());
    saveItems(new Map(Object.entries({ [aside]: text, [format.name]: null })));
    notifyProblem(
      isPointer(text)
        ? `${format.label} could not be opened: this browser’s storage did not answer. Reload, and restore it under “Your data” in the settings.`
        : `${format.label} could not be opened: the data ${causeOf(error)}. It is kept intact, under “Your data” in the settings.`,
    );
    return undefined;
  }
}

export function freeAsideName(name: string, items: Items): string {
  let copy = 1;
  while (typeof items.get(`${name}:aside:${copy}`) === 'string') copy += 1;
  return `${name}:aside:${copy}`;
}

export const save = <T>(format: StoredFormat<T>, value: T): void =>
  saveItems(new Map([[format.name, encode(format, value)]]));

export function saveItems(items: Items): void {
  if (isEmbedded) return;
  saveTogether(() => items.forEach((text, name) => unsaved.set(name, text)));
}

/** Stores all that `change` saves or none of it. False if saving is known to fail. */
export function saveTogether(change: () => void): boolean {
  depth += 1;
  try {
    change();
  } finally {
    depth -= 1;
  }
  if (depth > 0) return false;
  storeNow();
  hasUnsaved.setState(unsaved.size > 0);
  return !isFailing && ownsStorage();
}

/**
 * Stores what is unsaved, and `extra` with it, which is not tried again if this fails. It is done
 * before the call returns, unless something has to overflow. Nothing is saved before `onStored`.
 */
export async function storeNow(extra: Items = new Map(), onStored?: () => void): Promise<boolean> {
  while (overflowing) await overflowing;
  if (!ownsStorage()) return false;
  const moment = new Map(unsaved);
  const items = new Map([...moment, ...extra]);
  const longest = itemsToOverflow(items);
  if (longest.size > 0) {
    overflowing = copyToOverflow(longest);
    for (const [name, pointer] of await overflowing) items.set(name, pointer);
    overflowing = undefined;
    if (!ownsStorage()) return false;
  }
  try {
    writeAtomically(items);
  } catch {
    if (!isFailing && moment.size > 0) warnOfUnsaved();
    isFailing = moment.size > 0;
    return false;
  } finally {
    pruneOverflow();
  }
  for (const [name, text] of moment) if (unsaved.get(name) === text) unsaved.delete(name);
  if (isFailing) dismiss(CANNOT_SAVE);
  isFailing = false;
  hasUnsaved.setState(unsaved.size > 0);
  onStored?.();
  return true;
}

function askBeforeLeaving(event: Event): void {
  if (!isReloading) event.preventDefault();
}

// A page that always listened would be kept out of some browsers' back cache.
hasUnsaved.subscribe((has) =>
  has
    ? addEventListener('beforeunload', askBeforeLeaving)
    : removeEventListener('beforeunload', askBeforeLeaving),
);

/** Does something that ends in a reload once all is saved, or else asks first. */
export async function afterSaving(reload: () => void): Promise<void> {
  await storeNow();
  if (unsaved.size === 0) return reload();
  function run(): void {
    removeEventListener('beforeunload', askBeforeLeaving);
    reload();
  }
  notifyProblem(
    'That reloads the page, and would lose what could not be saved. “Export my data” in the settings keeps it.',
    { label: 'Reload anyway', run },
  );
}

/** For a moment at which it matters that the player knows, even if they dismissed it before. */
export const warnOfUnsaved = (): void => notify(CANNOT_SAVE);

/** All that this browser has of the app, with what failed to be stored. */
export const currentItems = (): Items => new Map([...storedItems(), ...unsaved]);

let askedToPersist = false;

/** Asks the browser not to erase this site's storage by itself. Some browsers ask the player. */
export function askToPersist(): void {
  if (!askedToPersist && !isEmbedded) navigator.storage?.persist?.().catch(() => undefined);
  askedToPersist = true;
}
