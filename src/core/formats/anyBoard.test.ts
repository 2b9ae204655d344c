import { expect, test } from 'vitest';
import { arcadeBoard, strewnBoard } from '../../testing/arcade';
import { range } from '../engine';
import { newGame } from '../game';
import { cellLabel } from '../words';
import { makeBoardText, makeSetupFields, parseSetup, parseSetupAsItStands } from '.';
import { parseBoardUnder } from './anyBoard';

const CLEAN = '_x3k0vj./12p4s/0h1234/23401b/3401jj2';
const ROWS = [
  ['_', 'x', '3k', '0vj', '.'],
  ['1', '2', 'p', '4', 's'],
  ['0h', '1', '2', '3', '4'],
  ['2', '3', '4', '0', '1b'],
  ['3', '4', '0', '1jj', '2'],
];
const joined = (between, end = '\n') => ROWS.map((row) => row.join(between)).join(end);

test.each(
  Object.entries({
    capitals: CLEAN.toUpperCase(),
    'Windows lines and a byte-order mark': `\ufeff${joined('', '\r\n')}\r\n`,
    spaces: joined('  '),
    'a spreadsheet': joined('\t'),
    'a CSV file': joined(', '),
    'quoted cells': ROWS.map((row) => row.map((cell) => `"${cell}"`).join()).join('\n'),
    'a title and a code fence': `Level 3: the boxes\n\`\`\`text\n${joined('')}\n\`\`\``,
    'a list of rows': `board = ${JSON.stringify(CLEAN.split('/'))};`,
    'a JSON object': JSON.stringify({ tiles: ROWS, moves: 9 }),
    'spare cells': `${joined(',', ',,\n')},,\n,,,,,,\n,,,,,,`,
    'pretty JSON': JSON.stringify(ROWS, null, 2),
    'what inspect prints': `   a b c d e\n${ROWS.map((row, i) => `${i + 1}  ${row.join(' ')}`).join('\n')}`,
    '−1 for a hole': joined(' ').replace('.', '-1'),
    'quotes around it all': `“${CLEAN}”`,
  }),
)('reads %s', (_, text) => {
  expect(makeBoardText(arcadeBoard(text))).toBe(CLEAN);
});

test('reads back what it writes, and a classic board too', () => {
  for (const board of range(50).map((seed) => strewnBoard(seed, 0.1))) {
    expect(arcadeBoard(makeBoardText(board), board.colors)).toEqual(board);
  }
  const classic = '00..2/12345/23451/34512/45126';
  expect(arcadeBoard(classic)).toMatchObject({
    ruleset: 'arcade',
    colors: 7,
    jelly: Array(25).fill(0),
  });
});

test.each([
  ['p', 'q', 'Row 2, cell 3: “q” is not a cell.'],
  ['p', 'ph', 'Row 2, cell 3: “ph” has the mark h, which only a gem can have.'],
  ['0h', '0hk', 'Row 3, cell 1: “0hk” has marks that do not go together.'],
  ['0h', '0jh', 'Row 3, cell 1: “0jh” has marks that do not go together.'],
  ['jj', 'jjj', 'Row 5, cell 4: “1jjj” has marks'],
  ['_', '_j', 'Row 1, cell 1: “_j” is a gap, which cannot hold jelly.'],
  ['1b', '9b', 'Row 4, cell 5: “9b” is not a color. Use 0 to 6.'],
  ['12p4s', '1,2,,4,s', 'Row 2, cell 3: it is empty.'],
  ['12p4s', '12p4', 'Row 2, cell 5: this row has 4 cells, but others have 5.'],
  ['/3401jj2', '', 'A board has 5 to 10 rows, but this has 4.'],
  ['_', '_'.repeat(20_000), 'too long'],
])('refuses slip %# with its row and cell', (right, wrong, cause) => {
  expect(() => arcadeBoard(CLEAN.replace(right, wrong))).toThrow(cause);
});

test.each([
  ['...../.111./...../...../.....', 'Row 2, cell 2: a run starts here'],
  ['.j_.../_..../...../...../.....', 'Row 1, cell 1: no line of three cells covers this jelly'],
  ['..___/..___/_____/___../___..', 'leaves a legal swap and no run'],
  ['01234/23401/40123/12340/34012', 'leaves a legal swap and no run'],
])('refuses the layout %s, which can still be looked at', (board, cause) => {
  expect(() => parseSetup({ ruleset: 'arcade', board }, '')).toThrow(cause);
  expect(makeBoardText(parseSetupAsItStands({ ruleset: 'arcade', board }, '').board)).toBe(board);
});

test('a layout is filled in place, for every seed, and its link leads back to it', () => {
  const board = '6k.j.._/_.___/__x__/_._s_/_0k___';
  for (const seed of range(30).map(String)) {
    const setup = parseSetup({ ruleset: 'ARCADE', board }, seed);
    expect(makeBoardText(newGame(setup).start)).toMatch(
      /^6k\dj\d\d_\/_\d___\/__x__\/_\d_s_\/_0k___$/,
    );
    expect(parseSetup(makeSetupFields(setup), '')).toEqual(setup);
  }
});

test('names what a cell holds', () => {
  const board = arcadeBoard(CLEAN);
  expect([0, 1, 2, 3, 7, 9, 10, 19, 23].map((cell) => cellLabel(board, cell))).toEqual([
    'a1 gap',
    'b1 crate',
    'c1 green, locked',
    'd1 red, stripe down, 1 jelly',
    'c2 prism',
    'e2 stone',
    'a3 red, stripe across',
    'e4 orange, blast',
    'd5 orange, 2 jelly',
  ]);
});

test.each(['xxzxxx', '..xxc.', '0hjq....', 'about 0,0h,1,0,2,3', 'NaN,0,1,0,2,3'])(
  'a slip in the first row, %s, does not make it a title',
  (row) => {
    const rest = '/......'.repeat(5);
    expect(() => parseBoardUnder('arcade', row + rest)).toThrow(/^Row 1, cell \d/);
    expect(parseBoardUnder('arcade', `Map 2026-12-25\nxxsxxx${rest}`).rows).toBe(6);
  },
);

test('a classic board in color letters is an arcade board too', () => {
  const text = 'RGBYP/GBYPR/BYPRG/YPRGB/PRGBY';
  expect(parseBoardUnder('arcade', text).gems).toEqual(parseBoardUnder('classic', text).gems);
});
