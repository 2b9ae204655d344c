import { createStore, type StoreApi } from 'zustand/vanilla';
import { browserKeeper } from './browserStorage';
import type { StoredFormat } from './format';

/** A store that starts from what was stored, and is saved whenever it changes. */
export function storedStore<T>(
  format: StoredFormat<T>,
  fresh: () => T,
  keeper = browserKeeper(),
): StoreApi<T> {
  const store = createStore<T>(() => keeper.load(format) ?? fresh());
  store.subscribe((value) => keeper.save(format, value));
  return store;
}
