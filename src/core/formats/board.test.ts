import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messyBoards } from '../../testing/games';
import { boardRows, InputError, makeBoardText, parseBoard } from '.';

const ROWS = ['.1234', '40123', '34.12', '25551', '12340'];
const NUMBERS = ROWS.map((row) => [...row].map((char) => (char === '.' ? -1 : Number(char))));
const joined = (between, end = '\n') => NUMBERS.map((row) => row.join(between)).join(end);

test.each(
  Object.entries({
    slashes: ROWS.join('/'),
    'spaced slashes': ROWS.join(' / '),
    spaces: joined(' '),
    commas: joined(','),
    'commas and spaces': joined(', '),
    semicolons: joined(';'),
    tabs: joined('\t'),
    'a typographic minus': joined(' ').replaceAll('-', '−'),
    'Windows line endings and a byte-order mark': `\ufeff${joined(',', '\r\n')}\r\n`,
    'old Mac line endings': ROWS.join('\r'),
    'blank lines': `\n\n${ROWS.join('\n\n')}\n \n`,
    'a title': `Level 12 (1/2), saved 2026-12-25\n${ROWS.join('\n')}`,
    'a short title': `B1\n${ROWS.join('\n')}`,
    'column letters': `a,b,c,d,e\n${joined(',')}`,
    'quoted cells': NUMBERS.map((row) => row.map((gem) => `"${gem}"`).join(',')).join('\n'),
    'JSON strings': JSON.stringify(ROWS),
    'JSON strings with spaces': JSON.stringify(NUMBERS.map((row) => row.join(' '))),
    'JSON numbers': JSON.stringify(NUMBERS),
    'pretty JSON': JSON.stringify(NUMBERS, null, 2),
    'a code fence': `\`\`\`\n${ROWS.join('\n')}\n\`\`\``,
  }),
)('reads %s', (_form, text) => {
  expect(boardRows(parseBoard(text))).toEqual(ROWS);
});

test.each([
  ['Title\n01234\n0123\n01234\n01234\n01234', 'Line 3, column 5: this row has 4 cells'],
  ['012345\n01234\n01234\n01234\n01234', 'Line 1, column 6: this row has 6 cells'],
  ['01x34\n01234\n01234\n01234\n01234\n01234', 'Line 1, column 3: “x” is not a color'],
  ['01234\n0 1 9 3 4\n01234\n01234\n01234', 'Line 2, column 5: “9” is not a color'],
  ['01234\n0 -2 2 3 4\n01234\n01234\n01234', 'Line 2, column 3: “-2” is not a color'],
  ['0123/0123/0123/0123/0123', '5 to 10 columns, but this has 4'],
  ['01234/01234', '5 to 10 rows, but this has 2'],
  ['just words', 'no board here'],
  ['0'.repeat(10_001), 'too long'],
])('refuses bad board %#, and names the cause', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

test('the gems raise the default number of colors, but not a stated one', () => {
  const text = '01236/01234/01234/01234/01234';
  expect(parseBoard(ROWS.join('/')).colors).toBe(6);
  expect(parseBoard(text).colors).toBe(7);
  expect(() => parseBoard(text, 6)).toThrow('Use 0 to 5');
});

test('what is written reads back the same', () => {
  fc.assert(
    fc.property(messyBoards, (board) => {
      expect(parseBoard(makeBoardText(board), board.colors)).toEqual(board);
    }),
  );
});

test('any text gives a board or a refusal', () => {
  const unit = fc.constantFrom(...'0123459.-/[]", \n\rxé');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      try {
        expect(parseBoard(text).gems.length).toBeGreaterThanOrEqual(25);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 1000 },
  );
});
