import { expect, test } from 'vitest';
import { FAIR } from '../dealers';
import { makeBoardText } from '../formats';
import { playOut } from '../game';
import { makeReplay } from '../replay/file';
import { parseReplay } from '../replay/read';
import { makeSave, parseSave } from '../replay/save';
import {
  CAMPAIGNS,
  levelOf,
  levelReferee,
  LEVELS,
  makeLevelFields,
  newAttempt,
  obstaclesIn,
  parseLevel,
  standingOf,
} from '.';
import { levelFileWarnings, parseLevelFile, SET_LIMITS } from './file';
import { makeLevelSpec } from './spec';

const WELLS = {
  format: 'loaded-gems-level',
  version: 1,
  name: 'Two wells',
  rules: { ruleset: 'arcade', colors: 5 },
  board: '......./......./......./x.._..x/.j.j.j_.j.j.j',
  moves: 20,
  goal: 'jelly-12red',
};
const read = (changes = {}) => parseLevelFile(JSON.stringify({ ...WELLS, ...changes }))[0];
const played = (level, seed = '1') =>
  playOut(
    newAttempt(level, seed),
    levelReferee(level, () => ({ dealing: FAIR })),
    FAIR,
    'casual',
  ).game;

test('a level file gives its rules, layout, limit and goal', () => {
  const { board, ...level } = read();
  expect(makeBoardText(board)).toBe(WELLS.board);
  expect(level).toEqual({
    number: 0,
    name: 'Two wells',
    rules: { ruleset: 'arcade', cols: 7, rows: 5, colors: 5, scoring: 'cascade' },
    moveLimit: 20,
    goal: [
      { count: 6, obstacle: 'jelly' },
      { count: 12, gem: 0 },
    ],
  });
  const bare = read({ rules: undefined, board: undefined, goal: 300 });
  expect(bare.rules).toEqual({ cols: 8, rows: 8, colors: 6, scoring: 'cascade' });
});

test('every level comes back whole from a file and from a link', () => {
  const levels = [read(), ...LEVELS, ...CAMPAIGNS.arcade];
  expect(parseLevelFile(JSON.stringify(levels.map(makeLevelSpec)))).toEqual(
    levels.map((each) => ({ ...each, number: 0 })),
  );
  for (const level of levels) expect(parseLevel(makeLevelFields(level))).toEqual(level);
});

const clean = JSON.stringify([WELLS], null, 2);
test.each([
  ['a byte-order mark and a title', `\ufeffMy levels [draft]\n\n${clean}\n\nEnjoy`],
  ['Windows line endings', clean.replaceAll('\n', '\r\n')],
  ['capitals', clean.toUpperCase().replace('TWO WELLS', 'Two wells')],
  ['curly quotes and a trailing comma', clean.replace(/"(.*?)"/g, '“$1”').replace(/\n]/, ',]')],
  ['rows in a list', JSON.stringify({ ...WELLS, board: WELLS.board.split('/'), moves: '20' })],
])('a file with %s gives the same level', (_, text) => {
  expect(parseLevelFile(text)).toEqual([read()]);
});

test.each([
  [{ format: 'loaded-gems-replay' }, 'format must be “loaded-gems-level”.'],
  [{ version: 2 }, 'version is 2, which needs a newer Loaded Gems.'],
  [{ moves: undefined }, 'moves is missing.'],
  [{ moves: 201 }, 'moves must be a whole number from 1 to 200, not “201”.'],
  [{ goal: 'locks' }, 'goal asks for locks, but the board has none.'],
  [{ goal: 'jelly-jelly' }, 'goal names one target twice'],
  [{ goal: '9purple' }, 'goal must be points'],
  [{ name: 'x'.repeat(61) }, 'name must be at most 60 characters'],
  [{ rules: { ruleset: 'arcade', colours: 5 } }, 'not “colours”.'],
  [{ rules: { ruleset: 'arcade', cols: 8 } }, 'rules.cols is 8, but the board has 7.'],
  [{ rules: {} }, 'board has arcade cells, so ruleset must be arcade.'],
  [{ board: '000../...../...../...../....j.' }, 'board is not valid. Row 1, cell 1: a run'],
])('%j is refused with the field and the cause', (changes, message) => {
  expect(() => read(changes)).toThrow(message);
});

test('a set names its bad level, and has limits', () => {
  const set = (levels) => () => parseLevelFile(JSON.stringify(levels));
  expect(set([WELLS, { ...WELLS, moves: 0 }])).toThrow(/^Level 2: moves must be/);
  expect(set(Array(SET_LIMITS.levels + 1).fill(WELLS))).toThrow('the limit is 100');
  expect(set([{ name: 'x'.repeat(SET_LIMITS.bytes) }])).toThrow('over the limit');
  expect(() => parseLevelFile(clean.slice(0, -3))).toThrow('cut short');
});

test('what a goal counts as broken is what has left the board', () => {
  const board = '......./......./.0k.s.1k./xj.._..x/.jj.j.j_.j.jsj';
  const level = read({ board, goal: 'jelly-crates-locks', moves: 12 });
  expect(level.goal.map(({ count }) => count)).toEqual([8, 4, 2]);
  for (const seed of '12345678') {
    const { tally, position } = played(level, seed);
    const { jelly, crates, locks } = obstaclesIn(position.board);
    expect(tally.broken).toEqual({ jelly: 8 - jelly, crates: 4 - crates, locks: 2 - locks });
  }
});

test('a replay and a save carry their level', () => {
  for (const level of [read(), LEVELS[10], CAMPAIGNS.arcade[0]]) {
    const game = played(level);
    for (const back of [parseReplay(makeReplay(game)), parseSave(makeSave(game))]) {
      expect(levelOf(back)).toEqual(level);
      expect(standingOf(level, back)).toEqual(standingOf(level, game));
    }
  }
  const edited = makeReplay(played(read())).replace('jelly-12red', 'locks');
  expect(() => parseReplay(edited)).toThrow('Its level is wrong: goal asks for locks');
});

test('a changed built-in level is one’s own, and keeps its layout and colors', () => {
  const [first] = CAMPAIGNS.arcade;
  const { number, board, rules, moveLimit } = parseLevel({ level: 'Arcade 1', moves: '99' });
  expect([number, board, rules, moveLimit]).toEqual([0, first.board, first.rules, 99]);
  expect(() => parseLevel({ level: 'arcade-1', cols: '9' })).toThrow('its size cannot change');
  expect(() => parseLevel({ level: 'arcade-0' })).toThrow('level must be');
});

test('a key that is unknown or misplaced is named in a warning, once', () => {
  const level = { format: 'loaded-gems-level', version: 1, moves: 9, goal: '90', set: 'Mine' };
  const warnings = (data) => levelFileWarnings(JSON.stringify(data));
  expect(warnings(level)).toEqual([]);
  expect(warnings({ ...level, colors: 5, layout: '...' })).toEqual([
    '“colors” is ignored, because it belongs inside “rules”.',
    expect.stringMatching(/^“layout” is ignored, because a level takes only .*board/),
  ]);
  expect(warnings([level, { ...level, cols: 5 }, { ...level, cols: 6 }])).toEqual([
    'Level 2: “cols” is ignored, because it belongs inside “rules”.',
  ]);
});
