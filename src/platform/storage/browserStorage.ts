import { dismiss, notify, notifyProblem, type Notice } from '../notices';
import { createKeeper, type Keeper } from './keeper';
import { ownsStorage } from './tabs';
import { KEY_PREFIX, type Items } from './writeAll';

const CANNOT_SAVE: Notice = {
  text: 'Cannot save: this browser’s storage is full or blocked. Play on, but a reload goes back to the last save. “Export my data” in the settings still works.',
  problem: true,
  lasting: true,
};

/** What each keeper has failed to store. */
const failures = new Set<Items>();

function onTried(unsaved: Items): void {
  if (unsaved.size > 0 && failures.size === 0) notify(CANNOT_SAVE);
  if (unsaved.size > 0) failures.add(unsaved);
  else if (failures.delete(unsaved) && failures.size === 0) dismiss(CANNOT_SAVE);
}

export const browserKeeper = (): Keeper =>
  createKeeper({
    storage: () => localStorage,
    mayWrite: ownsStorage,
    onSetAside: notifyProblem,
    onTried,
  });

/** For a moment at which it matters that the player knows, even if they dismissed it before. */
export const warnOfUnsaved = (): void => notify(CANNOT_SAVE);

export function storedItems(): Items {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    return new Map(keys.map((key) => [key.slice(KEY_PREFIX.length), localStorage.getItem(key)]));
  } catch {
    return new Map();
  }
}

export const unsavedItems = (): Items => new Map([...failures].flatMap((items) => [...items]));

let askedToPersist = false;

/** Asks the browser not to erase this site's storage by itself. Some browsers ask the player. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  askedToPersist = true;
}
