import { InputError } from '../formats';
import type { LevelSpec } from '../game';
import { makeLevelSpec, MAX_NAME_LENGTH } from '../levels';
import { SET_LIMITS } from '../levels/file';
import { draftOf, faultOf, levelAsDrafted, newDraft, type Draft } from './draft';
import type { LevelSet } from './setFile';

export interface DraftSet {
  readonly name: string;
  /** Never empty. */
  readonly drafts: readonly Draft[];
}

/** All of someone's own levels, and the one that is open. */
export interface LevelSets {
  /** Never empty. */
  readonly sets: readonly DraftSet[];
  readonly setAt: number;
  readonly draftAt: number;
}

/** They share a browser's storage with the player's games. */
export const EDITOR_LIMITS = { sets: 20, levels: 300 };

export const newSet = (name: string): DraftSet => ({ name, drafts: [newDraft('My level')] });

export const NEW_LEVEL_SETS: LevelSets = { sets: [newSet('My levels')], setAt: 0, draftAt: 0 };

export const openSet = ({ sets, setAt }: LevelSets): DraftSet => sets[setAt];
export const openDraft = (levelSets: LevelSets): Draft =>
  openSet(levelSets).drafts[levelSets.draftAt];

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const specsOf = (drafts: readonly Draft[]): LevelSpec[] =>
  drafts.map(levelAsDrafted).map(makeLevelSpec);
const areAlike = (a: readonly Draft[], b: readonly Draft[]): boolean =>
  isSame(specsOf(a), specsOf(b));

/** Refuses what is past a limit. */
function checked(levelSets: LevelSets): LevelSets {
  const { sets, levels } = EDITOR_LIMITS;
  if (openSet(levelSets).drafts.length > SET_LIMITS.levels)
    throw new InputError(`A set holds at most ${SET_LIMITS.levels} levels. Start another set.`);
  if (
    levelSets.sets.length > sets ||
    levelSets.sets.flatMap(({ drafts }) => drafts).length > levels
  )
    throw new InputError(
      `The editor keeps at most ${sets} sets and ${levels} levels. Save a set as a file, and delete it here.`,
    );
  return levelSets;
}

export const changeSet = (
  levelSets: LevelSets,
  changes: Partial<DraftSet>,
  draftAt = levelSets.draftAt,
): LevelSets =>
  checked({
    ...levelSets,
    draftAt,
    sets: levelSets.sets.map((set, i) => (i === levelSets.setAt ? { ...set, ...changes } : set)),
  });

export function changeDraft(levelSets: LevelSets, changes: Partial<Draft>): LevelSets {
  const draft = { ...openDraft(levelSets), ...changes };
  if (isSame(draft, openDraft(levelSets))) return levelSets;
  return changeSet(levelSets, {
    drafts: openSet(levelSets).drafts.map((old, i) => (i === levelSets.draftAt ? draft : old)),
  });
}

/** The name, or else the name with the first number that none of the others has. */
function freeName(name: string, others: readonly { readonly name: string }[]): string {
  const stem = name.slice(0, MAX_NAME_LENGTH - 4);
  let free = name;
  for (let n = 2; others.some((other) => other.name === free); n++) free = `${stem} ${n}`;
  return free;
}

export function addDraft(
  levelSets: LevelSets,
  draft: Draft,
  at = openSet(levelSets).drafts.length,
): LevelSets {
  const { drafts } = openSet(levelSets);
  return changeSet(levelSets, { drafts: [...drafts.slice(0, at), draft, ...drafts.slice(at)] }, at);
}

export const addBlank = (levelSets: LevelSets): LevelSets =>
  addDraft(levelSets, newDraft(freeName('My level', openSet(levelSets).drafts)));

/** The twin of the open level follows it, under a name of its own. */
export function duplicateDraft(levelSets: LevelSets): LevelSets {
  const draft = openDraft(levelSets);
  const name = freeName(draft.name, openSet(levelSets).drafts);
  return addDraft(levelSets, { ...draft, name }, levelSets.draftAt + 1);
}

/** Opens a copy of a level: one that the set already has, or a new one. A blank set gives way to it. */
export function startFrom(levelSets: LevelSets, draft: Draft): LevelSets {
  const { drafts } = openSet(levelSets);
  const draftAt = drafts.findIndex((each) => areAlike([each], [draft]));
  if (draftAt >= 0) return { ...levelSets, draftAt };
  return areAlike(drafts, newSet('').drafts)
    ? changeSet(levelSets, { drafts: [draft] })
    : addDraft(levelSets, draft);
}

/** The level that was open stays open. */
export function moveDraft(levelSets: LevelSets, from: number, to: number): LevelSets {
  const drafts = [...openSet(levelSets).drafts];
  [drafts[from], drafts[to]] = [drafts[to], drafts[from]];
  const { draftAt } = levelSets;
  return changeSet(levelSets, { drafts }, draftAt === from ? to : draftAt === to ? from : draftAt);
}

export function removeDraft(levelSets: LevelSets, at: number): LevelSets {
  const left = openSet(levelSets).drafts.filter((_, i) => i !== at);
  const drafts = left.length > 0 ? left : newSet('').drafts;
  return changeSet(
    levelSets,
    { drafts },
    Math.min(drafts.length - 1, levelSets.draftAt - Number(at < levelSets.draftAt)),
  );
}

/** A set always goes beside the others, under a name that none of them has. */
export function addSet(levelSets: LevelSets, { name, drafts }: DraftSet): LevelSets {
  return checked({
    sets: [...levelSets.sets, { name: freeName(name, levelSets.sets), drafts }],
    setAt: levelSets.sets.length,
    draftAt: 0,
  });
}

const copyOf = ({ name, levels }: LevelSet): DraftSet => ({
  name: name || 'Shared levels',
  drafts: levels.map(draftOf),
});

/** Where an unchanged copy of a set is, or −1. */
export function findSet({ sets }: LevelSets, set: LevelSet): number {
  const { name, drafts } = copyOf(set);
  return sets.findIndex((each) => each.name.startsWith(name) && areAlike(each.drafts, drafts));
}

/** Opens a copy of someone's set: one that is already here, or a new one. */
export function keepSet(levelSets: LevelSets, set: LevelSet): LevelSets {
  const setAt = findSet(levelSets, set);
  return setAt >= 0 ? { ...levelSets, setAt, draftAt: 0 } : addSet(levelSets, copyOf(set));
}

export function removeSet({ sets, setAt }: LevelSets): LevelSets {
  const left = sets.filter((_, i) => i !== setAt);
  return left.length > 0
    ? { sets: left, setAt: Math.max(0, setAt - 1), draftAt: 0 }
    : NEW_LEVEL_SETS;
}

/** Puts a deleted level back in the set that it was in, or in a new set of that name. */
export function restoreDraft(levelSets: LevelSets, from: DraftSet, at: number): LevelSets {
  const { sets } = levelSets;
  const draft = from.drafts[at];
  if (sets.some(({ drafts }) => drafts.includes(draft))) return levelSets;
  // A set may have been renamed since, or each of its other levels edited.
  const byLevel = sets.findIndex(({ drafts }) => drafts.some((each) => from.drafts.includes(each)));
  const setAt = byLevel >= 0 ? byLevel : sets.findIndex(({ name }) => name === from.name);
  if (setAt < 0) return addSet(levelSets, { name: from.name, drafts: [draft] });
  return addDraft({ ...levelSets, setAt }, draft, Math.min(at, sets[setAt].drafts.length));
}

export const restoreSet = (levelSets: LevelSets, set: DraftSet): LevelSets =>
  levelSets.sets.includes(set) ? levelSets : addSet(levelSets, set);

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
