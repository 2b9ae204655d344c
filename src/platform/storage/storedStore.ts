import { createStore, type StoreApi } from 'zustand/vanilla';
import { browserStorage } from './browserStorage';
import { createSlot, type StoredFormat } from './slot';

/** A store that starts from what was stored, and is saved whenever it changes. */
export function storedStore<T>(format: StoredFormat<T>, fresh: () => T): StoreApi<T> {
  const slot = createSlot(browserStorage, format);
  const store = createStore<T>(() => slot.load() ?? fresh());
  store.subscribe(slot.save);
  return store;
}
