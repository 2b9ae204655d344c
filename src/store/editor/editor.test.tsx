import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultOf, levelAsDrafted, newDraft } from '../../core/editor/draft';
import { parseSetFile } from '../../core/editor/setFile';
import { openDraft, openSet, playableSet } from '../../core/editor/levelSets';
import { makeLevelSpec } from '../../core/levels';
import { decode, encode } from '../../platform/storage/format';
import { deletions, undoDelete } from '../../platform/undoDelete';
import { deleteDraft, deleteSet, editDraft, levelSets, undo } from './levelSets';
import { setStarsFormat, levelSetsFormat } from './format';
import { starsWonAt } from './setStars';

const stored = (name) => readFileSync(`src/testing/stored/${name}.v1.json`, 'utf8');

test('version 1 of the editor opens whole, with a level that cannot start', () => {
  const opened = decode(levelSetsFormat, stored('editor'));
  expect(opened.sets.map(({ name }) => name)).toEqual(['My levels', 'Wells']);
  expect(faultOf(levelAsDrafted(opened.sets[0].drafts[0])).faultyCell).toBe(0);
  expect(playableSet(openSet(opened))).toEqual(parseSetFile(stored('set')));
  expect(makeLevelSpec(levelAsDrafted(openDraft(opened)))).toMatchObject({
    name: 'Two wells',
    moves: 20,
    goal: 'jelly-12red',
  });
  expect(decode(levelSetsFormat, encode(levelSetsFormat, opened))).toEqual(opened);
});

test('version 1 of the stars in sets opens', () => {
  const won = decode(setStarsFormat, stored('sets'));
  expect(parseSetFile(stored('set')).levels.map((level) => starsWonAt(won, level))).toEqual([2, 0]);
});

test('a deleted level or set comes back once, and later edits stay', () => {
  const sets = ['ab', 'c'].map((name) => ({ name, drafts: [...name].map(newDraft) }));
  const names = () => levelSets.getState().sets.map(({ drafts }) => drafts.map(({ name }) => name));
  levelSets.setState({ sets, setAt: 1, draftAt: 0 });
  deleteSet();
  deleteDraft(0);
  editDraft(() => ({ name: 'edited' }));
  deletions.getState().forEach(undoDelete);
  expect(names()).toEqual([['a', 'edited'], ['c']]);
  deleteSet();
  undo();
  deletions.getState().forEach(undoDelete);
  expect(names()).toEqual([['a', 'edited'], ['c']]);
});
