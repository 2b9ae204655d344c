import { createStore } from 'zustand/vanilla';
import type { Draft } from '../../core/editor/draft';
import { changeDraft, NEW_SHELF, openDraft, type Shelf } from '../../core/editor/shelf';
import { storedStore } from '../../platform/storage/storedStore';
import { shelfFormat } from './format';

/** Saved at every change. */
export const shelf = storedStore(shelfFormat, () => NEW_SHELF);

/** A name, or a symbol for one stroke or drag, which no later one can be taken for. */
type Gesture = string | symbol;

interface Edit {
  readonly before: Shelf;
  readonly after: Shelf;
  /** Changes in a row that name the same gesture are one edit, as are the cells of a stroke. */
  readonly gesture?: Gesture;
}

/** The latest last. They last until the page is closed. */
export const edits = createStore<Record<'done' | 'undone', readonly Edit[]>>(() => ({
  done: [],
  undone: [],
}));

const EDITS_KEPT = 500;

export function edit(change: (before: Shelf) => Shelf, gesture?: Gesture): void {
  const now = shelf.getState();
  const after = change(now);
  if (after === now) return;
  const { done } = edits.getState();
  const last = done.at(-1);
  const goesOn = gesture !== undefined && last?.gesture === gesture && last.after === now;
  const [earlier, before] = goesOn ? [done.slice(0, -1), last.before] : [done, now];
  edits.setState({ done: [...earlier, { before, after, gesture }].slice(-EDITS_KEPT), undone: [] });
  shelf.setState(after, true);
}

export const editDraft = (change: (draft: Draft) => Partial<Draft>, gesture?: Gesture): void =>
  edit((before) => changeDraft(before, change(openDraft(before))), gesture);

export function undo(): void {
  const { done, undone } = edits.getState();
  const last = done.at(-1);
  if (!last) return;
  edits.setState({ done: done.slice(0, -1), undone: [...undone, last] });
  shelf.setState(last.before, true);
}

export function redo(): void {
  const { done, undone } = edits.getState();
  const next = undone.at(-1);
  if (!next) return;
  edits.setState({ done: [...done, next], undone: undone.slice(0, -1) });
  shelf.setState(next.after, true);
}
