const NAME = 'loaded-gems';
const STORE = 'texts';

/** Runs one transaction in IndexedDB, and resolves once it is committed. */
function transact<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => T): Promise<T> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(STORE, mode);
        const result = work(transaction.objectStore(STORE));
        transaction.oncomplete = () => resolve(result);
        transaction.onabort = () => reject(transaction.error);
        database.close();
      }),
  );
}

export async function readDatabase(): Promise<[key: string, text: string][]> {
  const [keys, texts] = await transact('readonly', (store) => [store.getAllKeys(), store.getAll()]);
  return keys.result.map((key, i) => [String(key), texts.result[i]]);
}

/** Null deletes. */
export const writeDatabase = (texts: ReadonlyMap<string, string | null>): Promise<void> =>
  transact('readwrite', (store) =>
    texts.forEach((text, key) => (text === null ? store.delete(key) : store.put(text, key))),
  );

export const deleteDatabase = (): void => void globalThis.indexedDB?.deleteDatabase(NAME);
