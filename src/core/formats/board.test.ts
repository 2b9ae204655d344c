import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messyBoards } from '../../testing/games';
import { COLOR_NAMES } from '../engine';
import { boardRows, InputError, makeBoardText, parseBoard, parseBoardUnder } from '.';

const ROWS = ['.1234', '40123', '34.12', '25551', '12340'];
const NUMBERS = ROWS.map((row) => [...row].map((char) => (char === '.' ? -1 : Number(char))));
const joined = (between, end = '\n') => NUMBERS.map((row) => row.join(between)).join(end);

const numbered = (after, between, from = 1) =>
  NUMBERS.map((row, i) => `${i + from}${after}${row.join(between)}`).join('\n');

function read(text, colors) {
  const notes = [];
  return [makeBoardText(parseBoard(text, colors, (note) => notes.push(note))), notes.join(' ')];
}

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
    'a named code fence': `\`\`\`text\n${ROWS.join('\n')}\n\`\`\``,
    'words below': `${ROWS.join('\n')}\nSent from my phone`,
    'an assignment': `board = [[${joined(',', '],\n  [')}]]`,
    'a quoted heading': `${[1, 2, 3, 4, 5].map((n) => `"Column${n}"`)}\n${joined(',')}`,
    'an underlined title': `Board\n-----\n${ROWS.join('\n')}`,
    'a label': `board: ${ROWS.join('/')}`,
    'numpy floats': `[[${NUMBERS.map((row) => row.map((gem) => `${gem}.`).join(' ')).join(']\n [')}]]`,
    'savetxt floats': joined(' ').replace(/\d/g, '$&.000000000000000000e+00'),
    exponents: joined(',').replace(/\d/g, '$&E+00'),
    'decimal commas': joined(';').replace(/\d/g, '$&,0'),
    'np.array': `b = np.array([[${joined(', ', '],\n       [')}]], dtype=np.int32)`,
    braces: `int b[5][5] = {\n\t{${joined(', ', '}, // a row\n\t{')}}\n};`,
    'a Java array': `int[][] b = new int[][] {{${joined(',', '},{')}}};`,
    tuples: `((${joined(', ', '),\n (')}))`,
    Matlab: `[${joined(' ', '; ')}]`,
    'rows on one line': ROWS.join(' '),
    'a JSON object': JSON.stringify(
      { id: 12345, size: [5, 5], rows: ROWS, moves: ['a1-a2'] },
      null,
      1,
    ),
    'a JSON string': JSON.stringify({ seed: 1, board: ROWS.join('/') }),
    'a JSON object with other keys': JSON.stringify({ tiles: NUMBERS, moves: 9 }),
    'JSON records': JSON.stringify(NUMBERS.map((row) => ({ ...row }))),
    'a Markdown table': `| a | b | c | d | e |\n|---|:-:|---|---|---|\n| ${joined(' | ', ' |\n| ')} |`,
    'a drawn table': `+---+---+\n|${joined('|', '|\n+-+-+-+-+-+\n|')}|\n+---+---+`,
    'rows in one column of a sheet': `Board,,,,\n${ROWS.join(',,,,\n')},,,,`,
    'numbered rows under letters': `   a b c d e\n${numbered(' ', ' ')}`,
    'numbered rows under a named corner': `row,a,b,c,d,e\n${numbered(',', ',')}`,
    'numbers set apart': numbered('  ', ' '),
    'numbers with colons': numbered(': ', ' '),
    'numbered digits': ROWS.map((row, i) => `${i + 1}. ${row}`).join('\n'),
    'named rows': numbered(': ', ' ').replace(/^/gm, 'Row '),
    'a pandas CSV': `,0,1,2,3,4\n${numbered(',', ',', 0)}`,
    'a printed pandas table': `   0  1  2  3  4\n${numbered('  ', '  ', 0)}`,
    'a code fence': `\`\`\`\n${ROWS.join('\n')}\n\`\`\``,
  }),
)('reads %s, under either ruleset', (_form, text) => {
  expect(boardRows(parseBoard(text))).toEqual(ROWS);
  expect(boardRows(parseBoardUnder('arcade', text))).toEqual(ROWS);
});

test.each([
  ['Title\n01234\n0123\n01234\n01234\n01234', 'Line 3, column 5: this row has 4 cells'],
  ['012345\n01234\n01234\n01234\n01234', 'Line 1, column 6: this row has 6 cells'],
  ['01x34\n01234\n01234\n01234\n01234\n01234', 'Line 1, column 3: “x” is not a color'],
  ['01234\n0 1 9 3 4\n01234\n01234\n01234', 'Line 2, column 5: “9” is not a color'],
  ['01234\n0 -2 2 3 4\n01234\n01234\n01234', 'Line 2, column 3: “-2” is not a color'],
  ['0123/0123/0123/0123/0123', '5 to 10 columns, but this has 4'],
  ['01234/01234', '5 to 10 rows, but this has 2'],
  [`#DIV/0!,1,2,3,4\n${joined(',')}`, 'Line 1, column 1: “#DIV/0!” is not a color'],
  [`${joined(',')}\n#N/A,1,2,3,4`, 'Line 6, column 1: “#N/A” is not a color'],
  [`xxx34\n${ROWS.join('\n')}`, 'Line 1, column 1: “x” is not a color'],
  [`${ROWS.join('\n')}\nand then\n${ROWS.join('\n')}`, 'Line 6, column 1: “a” is not a color'],
  [joined(',').replaceAll('2', '12'), '“12” is not a color'],
  [joined(' ').replaceAll('2', '2.5'), '“2.5” is not a color'],
  ['01237/01234/01234/01234/01235/76543', '“7” is not a color'],
  ['RGBYR/RG3YR/RGBYR/RGBYR/RGBYR', 'column 9: “3” is not a color. Use digits or other symbols'],
  ['ABCDE/FGHAB/CDEFG/HABCD/EFGHA', '8 different symbols'],
  ['01234/01234/01234/01234/0123', 'a chat app may have dropped'],
  [JSON.stringify({ ...NUMBERS }), 'several boards or lists'],
  [JSON.stringify([{ rows: ROWS }, { rows: ROWS }]), 'several boards or lists'],
  [joined(',').replace('-1', 'n/a'), '“n/a” is not a color'],
  ['just words', 'no board here'],
  ['0'.repeat(10_001), 'too long'],
])('refuses bad board %#, and names the cause', (text, message) => {
  expect(() => parseBoard(text)).toThrow(message);
});

const CLEAN = ROWS.join('/');
const drawn = (symbols, between = '', end = '\n') =>
  NUMBERS.map((row) => row.map((gem) => symbols.at(gem)).join(between)).join(end);

test.each([
  [drawn([...'ROYGBP.']), CLEAN, 'B as blue, G as green, O as orange, P as purple, R as red, Y'],
  [`Board\n${drawn([...'ROYGBP.'])}`, CLEAN, 'Line 1 was not read as a row.'],
  [drawn([...'abcdef.'], ' '), CLEAN, 'a as red, b as orange'],
  [drawn([...'🔴🟠🟡🟢🔵🟣.']), CLEAN, '🟢 as green'],
  [drawn(['♠️', '♣️', '♥️', '♦️', '🍇', '🍎', '.'], '', '/'), CLEAN, '♥ as yellow'],
  [
    drawn(
      [...COLOR_NAMES.slice(0, 6), ''].map((name) => `"${name}"`),
      ',',
    ),
    CLEAN,
    'red as red',
  ],
  [drawn([...'012345-']), CLEAN, '- as a hole'],
  [drawn([...'012345', ''], ','), CLEAN, 'an empty cell as a hole'],
  [JSON.stringify(NUMBERS).replaceAll('-1', 'null'), CLEAN, 'null as a hole'],
  ['12345/67123/45671/23456/71234', '01234/56012/34560/12345/60123', '1 as red, 2 as orange'],
  [`-----\n${drawn([...'012345-'])}`, `...../${CLEAN}`, '- as a hole'],
  [`,,,,\n${joined(',')}`, CLEAN, 'Line 1 was not read as a row.'],
  [`Seed: 12345\n${ROWS.join('\n')}`, CLEAN, 'Line 1 was not read as a row.'],
  [`,${joined(',', ',\n,')},`, CLEAN, 'Empty cells around the board were left out.'],
  [`${joined(',', ',,\n')},,\n,,,,,,\n,,,,,,\n`, CLEAN, 'Empty cells around the board'],
  [`${drawn([...'012345', ''], ';', ';;\n')};;\n;;;;;;\n`, CLEAN, 'Empty cells around the board'],
  [`,,,,,,\n,${joined(',', ',\n,')},\n,,,,,,`, CLEAN, 'Empty cells around the board'],
  [`0,1,2,3,4\n${joined(',')}`, `01234/${CLEAN}`, 'The first row looks like a heading'],
  [numbered(',', ','), ROWS.map((row, i) => i + 1 + row).join('/'), 'The first column counts'],
  [
    ',1,2,3,4,0\n0,,2,3,4,1\n0,1,,3,4,2\n0,1,2,,4,3\n0,1,2,3,,4',
    '.12340/0.2341/01.342/012.43/0123.4',
    'an empty cell as a hole',
  ],
])('reads board %#, and says how', (text, board, note) => {
  expect(read(text)).toEqual([board, expect.stringContaining(note)]);
});

test('digits that are colors as they stand are never mapped', () => {
  const text = '12345/23456/34561/45612/56123';
  expect(read(text)).toEqual([text, '']);
  expect(read(text.replaceAll('/', '\n').replace(/\B/g, ' '))).toEqual([text, '']);
  expect(read(text, 6)[0]).toBe('01234/12345/23450/34501/45012');
});

test('no way of saving a board makes another of it in silence', () => {
  const form = fc.record({
    hole: fc.constantFrom('.', '-1', '-', ''),
    between: fc.constantFrom('', ' ', ',', ';', '\t', ', '),
    end: fc.constantFrom('\n', '\r\n', '/'),
    title: fc.constantFrom('', 'My board\n', 'Level 3\n'),
  });
  fc.assert(
    fc.property(messyBoards, form, (board, { hole, between, end, title }) => {
      fc.pre(hole !== '' || between.trim() !== '');
      const rows = boardRows(board).map((row) => [...row].map((cell) => cell.replace('.', hole)));
      const [found, notes] = read(title + rows.map((row) => row.join(between)).join(end));
      expect(found, notes).toBe(makeBoardText(board));
    }),
    { numRuns: 500 },
  );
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
