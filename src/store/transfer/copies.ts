import { capitalized } from '../../core/words';
import { decode } from '../../platform/storage/format';
import { isPointer, type Items } from '../../platform/storage/items';
import { currentItems, freeAsideName, saveItems } from '../../platform/storage/storedStore';
import { offerUndo } from '../../platform/undoDelete';
import { exportAside, formatOf, inspect, isAside } from './dataFile';
import { replacedFormat } from './format';
import { restoreAside, takeBack } from './transfer';

/** Stored data that is not in use: it could not be opened, or something took its place. */
export interface Copy {
  readonly name: string;
  readonly text: string;
  readonly title: string;
  readonly note?: string;
  /** The way to have it back. */
  readonly action?: { readonly label: string; readonly run: () => Promise<void> };
}

export const copiesIn = (items: Items): Copy[] =>
  [...items]
    .toSorted(([a], [b]) => a.localeCompare(b))
    .flatMap(([name, text]) =>
      text !== null && (isAside(name) || name === replacedFormat.name) ? copyOf(name, text) : [],
    );

function copyOf(name: string, text: string): Copy {
  const format = formatOf(name);
  if (!format) return { name, text, title: 'Data from a newer version' };
  const copy = { name, text, title: format.label };
  if (isPointer(text))
    return { ...copy, note: 'This browser’s storage did not answer. Reload to try again.' };
  const { holds, fault } = inspect(format, text);
  if (fault) {
    const action = { label: 'Download', run: async () => exportAside(format, text) };
    const remedy = fault.includes('newer')
      ? 'Update the app to restore it.'
      : 'Once mended, its file can be imported.';
    return { ...copy, note: `The data ${fault}. ${remedy}`, action };
  }
  if (format.name === replacedFormat.name) return importCopyOf(name, text);
  const run = (): Promise<void> => restoreAside(name, new Map([[format.name, text]]));
  return { ...copy, note: holds && capitalized(holds), action: { label: 'Restore', run } };
}

function importCopyOf(name: string, text: string): Copy {
  const replaced = decode(replacedFormat, text);
  const items = Object.entries(replaced.items);
  const holdings = items.flatMap(([each, stored]) => {
    const format = formatOf(each);
    const holds = format && stored && inspect(format, stored).holds;
    return holds ? `${format.label}: ${holds}.` : [];
  });
  const isLast = !isAside(name);
  return {
    name,
    text,
    title: replaced.undone
      ? 'An import that you undid, with all that you did after it'
      : `What ${isLast ? 'your last' : 'an earlier'} import replaced`,
    note: holdings.join(' '),
    action: {
      label: isLast && !replaced.undone ? 'Undo the import' : 'Restore',
      run: () => (isLast ? takeBack(replaced) : restoreAside(name, new Map(items))),
    },
  };
}

export function deleteCopy({ name, text, title }: Copy): void {
  saveItems(new Map([[name, null]]));
  offerUndo(`the copy “${title}”`, () => {
    const items = currentItems();
    const free = items.get(name) ? freeAsideName(name.split(':')[0], items) : name;
    saveItems(new Map([[free, text]]));
  });
}
