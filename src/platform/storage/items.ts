export const KEY_PREFIX = 'loaded-gems:';

/** Texts by their name in storage. Null stands for none. */
export type Items = ReadonlyMap<string, string | null>;

export function readItem(name: string): string | null {
  try {
    return localStorage.getItem(KEY_PREFIX + name);
  } catch {
    // Even reading throws where storage is blocked.
    return null;
  }
}

/** All that this app has stored. Other apps may share the origin. */
export function storedItems(): Items {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    const names = keys.map((key) => key.slice(KEY_PREFIX.length));
    return new Map(names.map((name) => [name, readItem(name)]));
  } catch {
    return new Map();
  }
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
