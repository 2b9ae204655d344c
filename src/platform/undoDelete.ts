import { createStore } from 'zustand/vanilla';
import { InputError, orRefusal } from '../core/formats';
import { ignoreTapsBriefly } from './doubleTapGuard';
import { notify, notifyProblem } from './notices';

export interface Deletion {
  /** Follows "Deleted": “mine.js”, or 3 games. */
  readonly what: string;
  /** Puts it back among what is there by then, or throws an `InputError` if there is no room. */
  readonly restore: () => void;
}

/** The latest first. They can be undone, in any order, until the page is closed. */
export const deletions = createStore<readonly Deletion[]>(() => []);

/** Every delete ends with this, and so needs no confirmation. */
export function offerUndo(what: string, restore: () => void): void {
  // The next row moves under the finger, where a double tap would delete it too.
  ignoreTapsBriefly(document.querySelector(':modal') ?? document.body);
  const deletion = { what, restore };
  deletions.setState((earlier) => [deletion, ...earlier], true);
  notify({ text: `Deleted ${what}.`, action: { label: 'Undo', run: () => undoDelete(deletion) } });
}

export function undoDelete(deletion: Deletion): void {
  if (!deletions.getState().includes(deletion)) return;
  const refusal = orRefusal(deletion.restore);
  if (refusal instanceof InputError) return notifyProblem(refusal);
  deletions.setState((all) => all.filter((each) => each !== deletion), true);
}
