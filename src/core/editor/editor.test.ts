import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CRATE, GAP, HOLE, PRISM, STONE } from '../engine';
import { boardRows, makeAddress, parseAddress } from '../formats';
import { CAMPAIGNS, makeGoalText, makeLevelFields, makeLevelSpec, parseLevel } from '../levels';
import { parseLevelFile } from '../levels/file';
import { draftOf, faultOf, levelAsDrafted, mirrored, newDraft, paintDraft } from './draft';
import { decodeSet, encodeSet, makeSetFile, parseSetFile } from './setFile';
import { underRuleset } from './painting';
import {
  addBlank,
  addDraft,
  addSet,
  duplicateDraft,
  keepSet,
  moveDraft,
  NEW_LEVEL_SETS,
  newSet,
  openDraft,
  openSet,
  playableSet,
  removeDraft,
  startFrom,
} from './levelSets';

const blank = newDraft('Blank');
const goalText = (draft) => makeGoalText(levelAsDrafted(draft).goal);
const topRow = (draft) => boardRows(levelAsDrafted(draft).board)[0];
const reshaped = (draft, shape) => ({
  ...draft,
  painting: { ...draft.painting, shape: { ...draft.painting.shape, ...shape } },
});

test('a mirrored stroke paints both sides, a lock brings its gem, and a hole erases all', () => {
  const jellied = paintDraft(blank, mirrored(blank, [0, 1]), { jelly: 1 });
  const locked = paintDraft(jellied, [1, 2, 3], { mark: 'lock' });
  expect([topRow(locked), goalText(locked)]).toEqual(['.j1kj2k3k..j.j', 'locks-jelly-20red']);
  const erased = paintDraft(locked, [1, 2, 3], { gem: HOLE });
  expect([topRow(erased), goalText(erased)]).toEqual(['.j.....j.j', 'jelly-20red']);
});

test('the goal leaves out what the board cannot give, and takes it back', () => {
  const draft = paintDraft({ ...blank, goal: [{ gem: 4, count: 9 }] }, [6], { gem: CRATE });
  const small = reshaped(draft, { cols: 5, colors: 4 });
  expect(faultOf(levelAsDrafted(small))).toEqual({ problem: 'It has no goal yet.' });
  expect(goalText(reshaped(small, { cols: 7, colors: 5 }))).toBe('crates-9blue');
});

test('a level that cannot start names the cause and the cell', () => {
  const run = paintDraft(blank, [8, 9, 10], { gem: 2 });
  expect(faultOf(levelAsDrafted(run))).toEqual({
    problem: expect.stringContaining('a run starts here'),
    faultyCell: 8,
  });
  expect(() => playableSet({ name: '', drafts: [blank, run] })).toThrow(
    'Level 2 cannot start. Row 2, cell 2',
  );
});

const brush = fc.constantFrom(
  ...[0, 1, 3, 6, HOLE, GAP, CRATE, STONE, PRISM].map((gem) => ({ gem })),
  ...['lock', 'blast', 'down', 'across'].map((mark) => ({ mark })),
  { jelly: 1 },
  { jelly: 2 },
);
const side = fc.integer({ min: 5, max: 10 });

test('whatever is painted is the level that its link and its file give', () => {
  const strokes = fc.array(fc.tuple(fc.array(fc.nat(99), { maxLength: 12 }), brush), {
    maxLength: 4,
  });
  const shapes = fc.record({ cols: side, rows: side, colors: fc.integer({ min: 4, max: 7 }) });
  fc.assert(
    fc.property(shapes, strokes, fc.constantFrom('arcade', 'classic'), (shape, all, ruleset) => {
      const painted = all.reduce(
        (draft, [cells, each]) =>
          paintDraft(
            draft,
            cells.map((cell) => cell % (shape.cols * shape.rows)),
            each,
          ),
        reshaped(blank, shape),
      );
      const level = levelAsDrafted({
        ...painted,
        painting: underRuleset(painted.painting, ruleset),
      });
      const file = makeSetFile({ name: '', levels: [level] });
      expect(parseSetFile(file).levels).toEqual([level]);
      if (faultOf(level).problem) return;
      const link = makeAddress({ path: 'levels', params: makeLevelFields(level) });
      expect(parseLevel(parseAddress(link).params)).toEqual(level);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a set with unfinished levels is saved and opens whole, but only in the editor', async () => {
  const drafts = [blank, paintDraft(blank, [8, 9, 10], { gem: 0 }), { ...blank, goal: [] }];
  const set = { name: 'Half done', levels: drafts.map(levelAsDrafted) };
  const file = makeSetFile(set);
  expect(parseSetFile(file)).toEqual(set);
  expect(() => parseLevelFile(file)).toThrow(/Level 2: .*a run starts here/);
  await expect(decodeSet(await encodeSet(set))).rejects.toThrow('Level 2');
});

const BUILT_IN = [...CAMPAIGNS.arcade, ...CAMPAIGNS.classic];

test('every built-in level is the same in the editor, and a set keeps its name and order', async () => {
  const set = playableSet({ name: 'Größe “ten”', drafts: BUILT_IN.map(draftOf) });
  expect(set.levels.map(makeLevelSpec)).toEqual(
    BUILT_IN.map((level) => makeLevelSpec({ ...level, wall: undefined })),
  );
  expect(await decodeSet(await encodeSet(set))).toEqual(set);
  expect(parseLevelFile(makeSetFile(set))).toEqual(set.levels);
});

const names = (levelSets) =>
  openSet(levelSets)
    .drafts.map(({ name }) => name)
    .join('');

test('the open level stays open while others are moved and deleted', () => {
  const levelSets = {
    ...addSet(NEW_LEVEL_SETS, { name: 'x', drafts: [...'abc'].map(newDraft) }),
    draftAt: 1,
  };
  const changed = [
    moveDraft(levelSets, 0, 1),
    moveDraft(levelSets, 1, 2),
    removeDraft(levelSets, 0),
    removeDraft(levelSets, 2),
  ];
  expect(changed.map(names)).toEqual(['bac', 'acb', 'bc', 'ab']);
  expect(changed.map((each) => openDraft(each).name).join('')).toBe('bbbb');
});

test('a duplicate follows its level, and it and a new level take names that are free', () => {
  const two = addSet(NEW_LEVEL_SETS, { name: 'x', drafts: [...'ab'].map(newDraft) });
  const twinned = duplicateDraft(two);
  expect([names(twinned), twinned.draftAt]).toEqual(['aa 2b', 1]);
  expect(names(addBlank(removeDraft(addBlank(NEW_LEVEL_SETS), 0)))).toBe('My level 2My level');
});

test('a copy never takes the place of work, and is made only once', () => {
  const mine = startFrom(NEW_LEVEL_SETS, newDraft('a'));
  expect([mine, startFrom(mine, newDraft('a')), startFrom(mine, newDraft('b'))].map(names)).toEqual(
    ['a', 'a', 'ab'],
  );
  const theirs = { name: 'My levels', levels: [BUILT_IN[0]] };
  const { sets } = keepSet(keepSet(mine, theirs), theirs);
  expect(sets.map(({ name }) => name)).toEqual(['My levels', 'My levels 2']);
  expect(sets[0]).toBe(mine.sets[0]);
});

test('what is past a limit is refused, with the limit', () => {
  const full = addSet(NEW_LEVEL_SETS, { name: 'Full', drafts: Array(100).fill(blank) });
  expect(() => addDraft(full, blank)).toThrow('at most 100 levels');
  expect(() => addSet({ ...NEW_LEVEL_SETS, sets: Array(20).fill(newSet('')) }, newSet(''))).toThrow(
    'at most 20 sets',
  );
});
