import { InputError, orRefusal, parseAddress } from '../../core/formats';
import { replaceAddress } from '../../platform/navigation';
import {
  askToPersist,
  browserKeeper,
  storedItems,
  unsavedItems,
} from '../../platform/storage/browserStorage';
import { encode } from '../../platform/storage/format';
import { ownsStorage, reloadFromStorage } from '../../platform/storage/tabs';
import { writeAll, type Items } from '../../platform/storage/writeAll';
import { notify, notifyProblem } from '../../platform/notices';
import { replacedFormat, type Replaced } from './format';

/** All that this browser has of the app, with what failed to be stored. */
export function currentItems(): Items {
  return new Map([...storedItems(), ...unsavedItems()]);
}

export const lastReplaced = (): Replaced | undefined => browserKeeper().load(replacedFormat);

/** Stores the items together with what they replace, so that either can be had back. */
function exchange(items: Items, undone: boolean): void {
  const current = currentItems();
  const replaced = Object.fromEntries(
    [...items.keys()].map((name) => [name, current.get(name) ?? null]),
  );
  if (!ownsStorage()) return;
  try {
    writeAll(
      localStorage,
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

export const dropReplaced = (): void =>
  writeAll(localStorage, new Map([[replacedFormat.name, null]]));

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
