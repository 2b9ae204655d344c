import { createStore } from 'zustand/vanilla';
import { levelAsDrafted, type Draft } from '../../core/editor/draft';
import {
  changeDraft,
  NEW_LEVEL_SETS,
  openDraft,
  openSet,
  removeDraft,
  removeSet,
  restoreDraft,
  restoreSet,
  type LevelSets,
} from '../../core/editor/levelSets';
import { quoted } from '../../core/formats';
import { storedStore } from '../../platform/storage/storedStore';
import { offerUndo } from '../../platform/undoDelete';
import { levelSetsFormat } from './format';

/** Saved at every change. */
export const levelSets = storedStore(levelSetsFormat, () => NEW_LEVEL_SETS);

interface Tools {
  readonly brush: string;
  readonly mirror: boolean;
  /** Whether to ring the cells that are cleared last. Until it is chosen, the goal decides. */
  readonly rings?: boolean;
}

/** They outlive the view, so that a game in between changes nothing. */
export const tools = createStore<Tools>(() => ({ brush: 'jelly', mirror: false }));

/** A name, or a symbol for one stroke or drag, which no later one can be taken for. */
type Gesture = string | symbol;

type Change = (before: LevelSets) => LevelSets;

interface Edit {
  readonly before: LevelSets;
  readonly after: LevelSets;
  /** Changes in a row that name the same gesture are one edit, as are the cells of a stroke. */
  readonly gesture?: Gesture;
}

/** The latest last. They last until the page is closed. */
export const edits = createStore<Record<'done' | 'undone', readonly Edit[]>>(() => ({
  done: [],
  undone: [],
}));

const EDITS_KEPT = 500;

export function edit(change: Change, gesture?: Gesture): void {
  const now = levelSets.getState();
  const after = change(now);
  if (after === now) return;
  const { done } = edits.getState();
  const last = done.at(-1);
  const goesOn = gesture !== undefined && last?.gesture === gesture && last.after === now;
  const [earlier, before] = goesOn ? [done.slice(0, -1), last.before] : [done, now];
  edits.setState({ done: [...earlier, { before, after, gesture }].slice(-EDITS_KEPT), undone: [] });
  levelSets.setState(after, true);
}

export const editDraft = (change: (draft: Draft) => Partial<Draft>, gesture?: Gesture): void =>
  edit((before) => changeDraft(before, change(openDraft(before))), gesture);

export function deleteDraft(at: number): void {
  const set = openSet(levelSets.getState());
  deleteWithUndo(
    `the level ${quoted(levelAsDrafted(set.drafts[at]).name)}`,
    (before) => removeDraft(before, at),
    (now) => restoreDraft(now, set, at),
  );
}

export function deleteSet(): void {
  const set = openSet(levelSets.getState());
  deleteWithUndo(`the set ${quoted(set.name)}`, removeSet, (now) => restoreSet(now, set));
}

/** Undone at once, all is as it was. Later on, `restore` keeps what was edited in between. */
function deleteWithUndo(what: string, remove: Change, restore: Change): void {
  const before = levelSets.getState();
  edit(remove);
  const after = levelSets.getState();
  offerUndo(what, () => edit((now) => (now === after ? before : restore(now))));
}

export function undo(): void {
  const { done, undone } = edits.getState();
  const last = done.at(-1);
  if (!last) return;
  edits.setState({ done: done.slice(0, -1), undone: [...undone, last] });
  levelSets.setState(last.before, true);
}

export function redo(): void {
  const { done, undone } = edits.getState();
  const next = undone.at(-1);
  if (!next) return;
  edits.setState({ done: [...done, next], undone: undone.slice(0, -1) });
  levelSets.setState(next.after, true);
}
