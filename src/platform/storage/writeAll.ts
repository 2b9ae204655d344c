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
  // What grows goes first, so nothing is taken out until its replacement is in.
  changes.sort((a, b) => b.growth - a.growth);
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
