import { freshSeed } from '../freshSeed';
import { isEmbedded } from '../navigation';
import { readDatabase, writeDatabase } from './database';

export const KEY_PREFIX = 'loaded-gems:';

/** Texts by their name in storage. Null stands for none. */
export type Items = ReadonlyMap<string, string | null>;

/** A browser may allow a site as few as 2.5 million. What is beyond this overflows to IndexedDB. */
const MAX_LOCAL_CHARACTERS = 2_400_000;

/** In `localStorage`, a pointer stands in for a text that has overflowed, and is its key there. */
const POINTER_PREFIX = 'indexeddb:';

export const isPointer = (text: string | null): text is `${typeof POINTER_PREFIX}${string}` =>
  !!text?.startsWith(POINTER_PREFIX);

/** What IndexedDB holds, by pointer, so that reading never has to wait. */
const overflow = new Map<string, string>();

function readLocal(name: string): string | null {
  if (isEmbedded) return null;
  try {
    return localStorage.getItem(KEY_PREFIX + name);
  } catch {
    // Even reading throws where storage is blocked.
    return null;
  }
}

function localItems(): Items {
  if (isEmbedded) return new Map();
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    const names = keys.map((key) => key.slice(KEY_PREFIX.length));
    return new Map(names.map((name) => [name, readLocal(name)]));
  } catch {
    return new Map();
  }
}

/** A pointer whose text could not be read stays as it is, so it is set aside and not lost. */
export function readItem(name: string): string | null {
  const text = readLocal(name);
  return isPointer(text) ? (overflow.get(text) ?? text) : text;
}

/** All that this app has stored. Other apps may share the origin. */
export const storedItems = (): Items =>
  new Map([...localItems().keys()].map((name) => [name, readItem(name)]));

const pointersInUse = (): string[] => [...localItems().values()].filter(isPointer);

export async function readOverflow(): Promise<void> {
  if (pointersInUse().length === 0) return;
  // A failure is often a passing one, and a second try spares setting the data aside.
  const texts = await readDatabase()
    .catch(readDatabase)
    .catch(() => []);
  for (const [pointer, text] of texts) overflow.set(pointer, text);
}

/** The longest items, changed or not, that must overflow for the changes to fit. Mostly none. */
export function itemsToOverflow(changes: Items): Map<string, string> {
  const all = [...new Map([...localItems(), ...changes])]
    .filter((item): item is [string, string] => item[1] !== null)
    .sort((a, b) => b[1].length - a[1].length);
  let size = all.reduce((sum, [name, text]) => sum + (KEY_PREFIX + name).length + text.length, 0);
  const longest = new Map<string, string>();
  for (const [name, text] of all) {
    if (size <= MAX_LOCAL_CHARACTERS) break;
    longest.set(name, text);
    size -= text.length - newPointer().length;
  }
  return longest;
}

const newPointer = (): string => POINTER_PREFIX + freshSeed();

/**
 * Copies items to IndexedDB, and gives their pointers. Nothing has changed until those are stored.
 * If it fails there are none, since `localStorage` may well have more room than it promises.
 */
export async function copyToOverflow(items: ReadonlyMap<string, string>): Promise<Items> {
  const copies = [...items].map(([name, text]) => ({ name, text, pointer: newPointer() }));
  try {
    await writeDatabase(new Map(copies.map(({ pointer, text }) => [pointer, text])));
  } catch {
    return new Map();
  }
  for (const { pointer, text } of copies) overflow.set(pointer, text);
  return new Map(copies.map(({ name, pointer }) => [name, pointer]));
}

/** Deletes the texts that no pointer is left for. */
export function pruneOverflow(): void {
  const unused = [...overflow.keys()].filter((pointer) => !pointersInUse().includes(pointer));
  if (unused.length === 0) return;
  for (const pointer of unused) overflow.delete(pointer);
  // What is left behind is found at the next start.
  writeDatabase(new Map(unused.map((pointer) => [pointer, null]))).catch(() => undefined);
}

/** Stores all of the items, or throws and leaves storage as it was. */
export function writeAtomically(items: Items): void {
  const put = (key: string, text: string | null): void =>
    text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text);
  const changes = [...items].map(([name, text]) => {
    const key = KEY_PREFIX + name;
    const old = localStorage.getItem(key);
    return { key, text, old, growth: (text?.length ?? 0) - (old?.length ?? 0) };
  });
  // What grows goes first, so nothing is taken out until its replacement is in. Only where the
  // whole is known to fit does what shrinks make room, so that a long game needs no second copy.
  const total = changes.reduce((sum, { growth }) => sum + growth, 0);
  const order = changes.some(({ growth }) => growth < 0) && hasRoom(total) ? 1 : -1;
  changes.sort((a, b) => order * (a.growth - b.growth));
  const done: typeof changes = [];
  try {
    for (const change of changes) {
      put(change.key, change.text);
      done.unshift(change);
    }
  } catch (error) {
    for (const { key, old } of done) put(key, old);
    throw error;
  }
}

/** The slack covers the names of new items. */
function hasRoom(characters: number): boolean {
  try {
    localStorage.setItem(`${KEY_PREFIX}room`, 'x'.repeat(Math.max(0, characters) + 100));
    localStorage.removeItem(`${KEY_PREFIX}room`);
    return true;
  } catch {
    return false;
  }
}

// Stores read their items as their modules load, so those wait for this one.
await readOverflow();
