import { InputError } from '../formats';
import type { LevelSpec } from '../game';
import { makeLevelSpec, MAX_NAME_LENGTH } from '../levels';
import { SET_LIMITS } from '../levels/file';
import { draftOf, faultOf, levelAsDrafted, newDraft, type Draft } from './draft';
import type { LevelSet } from './levelSet';

export interface DraftSet {
  readonly name: string;
  /** Never empty. */
  readonly drafts: readonly Draft[];
}

/** All of someone's own levels, and the one that is open. */
export interface Shelf {
  /** Never empty. */
  readonly sets: readonly DraftSet[];
  readonly setAt: number;
  readonly draftAt: number;
}

/** They share a browser's storage with the player's games. */
export const SHELF_LIMITS = { sets: 20, levels: 300 };

export const newSet = (name: string): DraftSet => ({ name, drafts: [newDraft('My level')] });

export const NEW_SHELF: Shelf = { sets: [newSet('My levels')], setAt: 0, draftAt: 0 };

export const openSet = ({ sets, setAt }: Shelf): DraftSet => sets[setAt];
export const openDraft = (shelf: Shelf): Draft => openSet(shelf).drafts[shelf.draftAt];

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const specsOf = (drafts: readonly Draft[]): LevelSpec[] =>
  drafts.map(levelAsDrafted).map(makeLevelSpec);
const areAlike = (a: readonly Draft[], b: readonly Draft[]): boolean =>
  isSame(specsOf(a), specsOf(b));

/** Refuses what is past a limit. */
function checked(shelf: Shelf): Shelf {
  const { sets, levels } = SHELF_LIMITS;
  if (openSet(shelf).drafts.length > SET_LIMITS.levels)
    throw new InputError(`A set holds at most ${SET_LIMITS.levels} levels. Start another set.`);
  if (shelf.sets.length > sets || shelf.sets.flatMap(({ drafts }) => drafts).length > levels)
    throw new InputError(
      `The editor keeps at most ${sets} sets and ${levels} levels. Save a set as a file, and delete it here.`,
    );
  return shelf;
}

export const changeSet = (
  shelf: Shelf,
  changes: Partial<DraftSet>,
  draftAt = shelf.draftAt,
): Shelf =>
  checked({
    ...shelf,
    draftAt,
    sets: shelf.sets.map((set, i) => (i === shelf.setAt ? { ...set, ...changes } : set)),
  });

export function changeDraft(shelf: Shelf, changes: Partial<Draft>): Shelf {
  const draft = { ...openDraft(shelf), ...changes };
  if (isSame(draft, openDraft(shelf))) return shelf;
  return changeSet(shelf, {
    drafts: openSet(shelf).drafts.map((old, i) => (i === shelf.draftAt ? draft : old)),
  });
}

/** The name, or else the name with the first number that none of the others has. */
function freeName(name: string, others: readonly { readonly name: string }[]): string {
  const stem = name.slice(0, MAX_NAME_LENGTH - 4);
  let free = name;
  for (let n = 2; others.some((other) => other.name === free); n++) free = `${stem} ${n}`;
  return free;
}

export function addDraft(shelf: Shelf, draft: Draft, at = openSet(shelf).drafts.length): Shelf {
  const { drafts } = openSet(shelf);
  return changeSet(shelf, { drafts: [...drafts.slice(0, at), draft, ...drafts.slice(at)] }, at);
}

export const addBlank = (shelf: Shelf): Shelf =>
  addDraft(shelf, newDraft(freeName('My level', openSet(shelf).drafts)));

/** The twin of the open level follows it, under a name of its own. */
export function duplicateDraft(shelf: Shelf): Shelf {
  const draft = openDraft(shelf);
  const name = freeName(draft.name, openSet(shelf).drafts);
  return addDraft(shelf, { ...draft, name }, shelf.draftAt + 1);
}

/** Opens a copy of a level: one that the set already has, or a new one. A blank set gives way to it. */
export function startFrom(shelf: Shelf, draft: Draft): Shelf {
  const { drafts } = openSet(shelf);
  const draftAt = drafts.findIndex((each) => areAlike([each], [draft]));
  if (draftAt >= 0) return { ...shelf, draftAt };
  return areAlike(drafts, newSet('').drafts)
    ? changeSet(shelf, { drafts: [draft] })
    : addDraft(shelf, draft);
}

/** The level that was open stays open. */
export function moveDraft(shelf: Shelf, from: number, to: number): Shelf {
  const drafts = [...openSet(shelf).drafts];
  [drafts[from], drafts[to]] = [drafts[to], drafts[from]];
  const { draftAt } = shelf;
  return changeSet(shelf, { drafts }, draftAt === from ? to : draftAt === to ? from : draftAt);
}

export function removeDraft(shelf: Shelf, at: number): Shelf {
  const left = openSet(shelf).drafts.filter((_, i) => i !== at);
  const drafts = left.length > 0 ? left : newSet('').drafts;
  return changeSet(
    shelf,
    { drafts },
    Math.min(drafts.length - 1, shelf.draftAt - Number(at < shelf.draftAt)),
  );
}

/** A set always goes beside the others, under a name that none of them has. */
export function addSet(shelf: Shelf, { name, drafts }: DraftSet): Shelf {
  return checked({
    sets: [...shelf.sets, { name: freeName(name, shelf.sets), drafts }],
    setAt: shelf.sets.length,
    draftAt: 0,
  });
}

const copyOf = ({ name, levels }: LevelSet): DraftSet => ({
  name: name || 'Shared levels',
  drafts: levels.map(draftOf),
});

/** Where an unchanged copy of a set is, or −1. */
export function findSet({ sets }: Shelf, set: LevelSet): number {
  const { name, drafts } = copyOf(set);
  return sets.findIndex((each) => each.name.startsWith(name) && areAlike(each.drafts, drafts));
}

/** Opens a copy of someone's set: one that is already here, or a new one. */
export function keepSet(shelf: Shelf, set: LevelSet): Shelf {
  const setAt = findSet(shelf, set);
  return setAt >= 0 ? { ...shelf, setAt, draftAt: 0 } : addSet(shelf, copyOf(set));
}

export function removeSet({ sets, setAt }: Shelf): Shelf {
  const left = sets.filter((_, i) => i !== setAt);
  return left.length > 0 ? { sets: left, setAt: Math.max(0, setAt - 1), draftAt: 0 } : NEW_SHELF;
}

/** The set, or a refusal that names the first level that cannot start. */
export function playableSet({ name, drafts }: DraftSet): LevelSet {
  const levels = drafts.map((draft, i) => {
    const level = levelAsDrafted(draft);
    const { problem } = faultOf(level);
    if (problem) throw new InputError(`Level ${i + 1} cannot start. ${problem}`);
    return level;
  });
  return { name: name.trim(), levels };
}
