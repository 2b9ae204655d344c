import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { faultOf, levelAsDrafted } from '../../core/editor/draft';
import { parseSetFile } from '../../core/editor/setFile';
import { openDraft, openSet, playableSet } from '../../core/editor/levelSets';
import { makeLevelSpec } from '../../core/levels';
import { decode, encode } from '../../platform/storage/format';
import { setStarsFormat, levelSetsFormat } from './format';
import { starsWonAt } from './setStars';

const stored = (name) => readFileSync(`src/testing/stored/${name}.v1.json`, 'utf8');

test('version 1 of the editor opens whole, with a level that cannot start', () => {
  const levelSets = decode(levelSetsFormat, stored('editor'));
  expect(levelSets.sets.map(({ name }) => name)).toEqual(['My levels', 'Wells']);
  expect(faultOf(levelAsDrafted(levelSets.sets[0].drafts[0])).faultyCell).toBe(0);
  expect(playableSet(openSet(levelSets))).toEqual(parseSetFile(stored('set')));
  expect(makeLevelSpec(levelAsDrafted(openDraft(levelSets)))).toMatchObject({
    name: 'Two wells',
    moves: 20,
    goal: 'jelly-12red',
  });
  expect(decode(levelSetsFormat, encode(levelSetsFormat, levelSets))).toEqual(levelSets);
});

test('version 1 of the stars in sets opens', () => {
  const won = decode(setStarsFormat, stored('sets'));
  expect(parseSetFile(stored('set')).levels.map((level) => starsWonAt(won, level))).toEqual([2, 0]);
});
