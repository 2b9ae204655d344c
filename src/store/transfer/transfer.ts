import { InputError, orRefusal, parseAddress } from '../../core/formats';
import { replaceAddress } from '../../platform/navigation';
import { askToPersist, currentItems, load } from '../../platform/storage/storedStore';
import { encode } from '../../platform/storage/format';
import { ownsStorage, reloadFromStorage } from '../../platform/storage/tabs';
import { storedItems, writeAtomically, type Items } from '../../platform/storage/items';
import { notify, notifyProblem } from '../../platform/notices';
import { replacedFormat, type Replaced } from './format';

export const lastReplaced = (): Replaced | undefined => load(replacedFormat);

/** Stores the items together with what they replace, so that either can be had back. */
function exchange(items: Items, undone: boolean): void {
  const current = currentItems();
  const replaced = Object.fromEntries(
    [...items.keys()].map((name) => [name, current.get(name) ?? null]),
  );
  if (!ownsStorage()) return;
  try {
    writeAtomically(
      new Map([
        ...items,
        [replacedFormat.name, encode(replacedFormat, { items: replaced, undone })],
      ]),
    );
  } catch {
    throw new InputError('This browser’s storage is full or blocked, so nothing was changed.');
  }
  askToPersist();
  replaceAddress('play', { data: undone ? 'restored' : 'imported' });
  reloadFromStorage();
}

export const importItems = (items: Items): void => exchange(items, false);

/** Undoes the last import, or undoes that undo. */
export function takeBack({ items, undone }: Replaced): void {
  exchange(new Map(Object.entries(items)), !undone);
}

export const dropReplaced = (): void => writeAtomically(new Map([[replacedFormat.name, null]]));

/** An import ends in a reload, and is announced after it. */
export function announceImport(): void {
  const { data } = parseAddress(location.hash).params;
  const replaced = data ? lastReplaced() : undefined;
  if (!replaced) return;
  replaceAddress('play');
  function run(): void {
    const refusal = replaced && orRefusal(() => takeBack(replaced));
    if (refusal) notifyProblem(refusal);
  }
  notify(
    replaced.undone
      ? { text: 'The import is undone.' }
      : { text: 'Your data is imported.', action: { label: 'Undo the import', run } },
  );
}

/** Removes all that this app has stored, and starts afresh. */
export function eraseEverything(): void {
  try {
    writeAtomically(new Map([...storedItems().keys()].map((name) => [name, null])));
    reloadFromStorage();
  } catch {
    notifyProblem('This browser’s storage is blocked, so nothing is stored.');
  }
}
