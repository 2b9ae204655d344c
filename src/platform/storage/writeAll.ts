export const KEY_PREFIX = 'loaded-gems:';

/** Texts by their name in storage. Null stands for none. */
export type Items = ReadonlyMap<string, string | null>;

/** Stores all of the items, or throws and leaves storage as it was. */
export function writeAll(storage: Storage, items: Items): void {
  const put = (key: string, text: string | null): void =>
    text === null ? storage.removeItem(key) : storage.setItem(key, text);
  const changes = [...items].map(([name, text]) => {
    const key = KEY_PREFIX + name;
    const old = storage.getItem(key);
    return { key, text, old, growth: (text?.length ?? 0) - (old?.length ?? 0) };
  });
  // What grows goes first, so nothing is taken out until its replacement is in. Only where the
  // whole is known to fit does what shrinks make room, so that a long game needs no second copy.
  const total = changes.reduce((sum, { growth }) => sum + growth, 0);
  const order = changes.some(({ growth }) => growth < 0) && hasRoom(storage, total) ? 1 : -1;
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
function hasRoom(storage: Storage, characters: number): boolean {
  try {
    storage.setItem(`${KEY_PREFIX}room`, 'x'.repeat(Math.max(0, characters) + 100));
    storage.removeItem(`${KEY_PREFIX}room`);
    return true;
  } catch {
    return false;
  }
}
