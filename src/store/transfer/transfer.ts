import { InputError, parseAddress } from '../../core/formats';
import { replaceAddress } from '../../platform/navigation';
import { notify, notifyProblem } from '../../platform/notices';
import { deleteDatabase } from '../../platform/storage/database';
import { encode } from '../../platform/storage/format';
import type { Items } from '../../platform/storage/items';
import {
  askToPersist,
  currentItems,
  freeAsideName,
  load,
} from '../../platform/storage/storedStore';
import { storeNow } from '../../platform/storage/storedStore';
import { reloadFromStorage } from '../../platform/storage/tabs';
import type { DataFile } from './dataFile';
import { replacedFormat, type Replaced } from './format';

/** Stores all of the items or none, and starts afresh from them. */
async function storeAndReload(items: Items, beforeReload: () => void): Promise<void> {
  const isStored = await storeNow(items, () => {
    beforeReload();
    reloadFromStorage();
  });
  if (!isStored)
    throw new InputError('This browser’s storage is full or blocked, so nothing was changed.');
}

/** Stores the items with what they replace, so that either can be had back. */
function exchange(items: Items, undone: boolean, others: Items): Promise<void> {
  const current = currentItems();
  const replaced = Object.fromEntries(
    [...items.keys()].map((name) => [name, current.get(name) ?? null]),
  );
  const copy = encode(replacedFormat, { items: replaced, undone });
  askToPersist();
  return storeAndReload(new Map([...others, ...items, [replacedFormat.name, copy]]), () =>
    replaceAddress('play', { data: undone ? 'restored' : 'imported' }),
  );
}

/** Names each text as one more that is set aside, unless it already is. */
function asAsides(texts: readonly { name: string; text?: string | null }[]): Items {
  const current = currentItems();
  const asides = new Map<string, string>();
  for (const { name, text } of texts) {
    const isKept = [...current].some(([key, old]) => key.startsWith(`${name}:`) && old === text);
    if (text && !isKept) asides.set(freeAsideName(name, new Map([...current, ...asides])), text);
  }
  return asides;
}

/** The copy that an earlier import left may hold work, so it is set aside and not replaced. */
export function importData({ parts, unread }: DataFile): Promise<void> {
  const earlier = { name: replacedFormat.name, text: currentItems().get(replacedFormat.name) };
  const items = new Map(parts.map(({ name, text }) => [name, text]));
  return exchange(items, false, asAsides([earlier, ...unread]));
}

/** Undoes the last import, or undoes that undo. */
export const takeBack = ({ items, undone }: Replaced): Promise<void> =>
  exchange(new Map(Object.entries(items)), !undone, new Map());

/** Puts back the items of a copy that was set aside, and leaves a copy of what they replace. */
export function restoreAside(name: string, items: Items): Promise<void> {
  const current = currentItems();
  const replaced = [...items.keys()].map((each) => ({ name: each, text: current.get(each) }));
  return storeAndReload(new Map([...asAsides(replaced), ...items, [name, null]]), () =>
    replaceAddress('play', { data: 'recovered' }),
  );
}

/** The one delete that cannot be undone, since its purpose is to leave nothing. */
export const eraseEverything = (): Promise<void> =>
  storeAndReload(new Map([...currentItems().keys()].map((name) => [name, null])), deleteDatabase);

/** An import or a restore ends in a reload, and is announced after it. */
export function announceImport(): void {
  const { data } = parseAddress(location.hash).params;
  if (data === 'recovered') {
    replaceAddress('play');
    return notify({
      text: 'It is restored. What it replaced is under “Your data” in the settings.',
    });
  }
  const replaced = data ? load(replacedFormat) : undefined;
  if (!replaced) return;
  replaceAddress('play');
  const [text, label] = replaced.undone
    ? ['The import is undone. What you had until now is kept.', 'Bring it back']
    : ['Your data is imported.', 'Undo the import'];
  notify({ text, action: { label, run: () => takeBack(replaced).catch(notifyProblem) } });
}
