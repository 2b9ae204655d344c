import { expect, test } from 'vitest';
import { makeBoardText } from '../formats';
import { isLog, LOG_LIMITS, parseLog } from './log';

const [B, A] = ['...12/12345/23451/34512/45123', '00112/12345/23451/34512/45123'];
const CLEAN = `game,before,after\n1,${B},${A}\n1,${A},${A}\n2,${B},${A}\n`;

test('a log has a game for each name, wherever its rows stand', () => {
  const games = parseLog(`${CLEAN}1,${B},${A}`);
  expect(games.map(({ name, refills }) => [name, refills.length])).toEqual([
    ['1', 3],
    ['2', 1],
  ]);
  expect(Object.values(games[0].refills[0]).map((board) => makeBoardText(board))).toEqual([B, A]);
  expect(parseLog(`after,note,before\n${A},hello,${B}`)).toEqual([{ refills: games[1].refills }]);
});

test.each([
  ['semicolons and a hint', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['tabs and Windows line ends', CLEAN.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
  [
    'a title, empty rows and a byte order mark',
    `\ufeffMy log, May\n\n${CLEAN.replace('\n2', '\n,,\n2')}`,
  ],
  ['capitals and spaces', CLEAN.toUpperCase().replaceAll(',', ' , ')],
  [
    'boards on several lines',
    CLEAN.replace(/[\d./]{9,}/g, (board) => `"${board.replaceAll('/', '\n')}"`),
  ],
  ['a game named once', CLEAN.replace(`1,${A}`, `,${A}`)],
  ['a second header', CLEAN.replace('\n2', '\ngame,before,after\n2')],
  ['three dots made one', CLEAN.replaceAll('...', '…')],
  ['a code fence', '```csv\n' + CLEAN + '```'],
])('it reads the same with %s', (_, text) => {
  expect(isLog(text, '-')).toBe(true);
  expect(parseLog(text)).toEqual(parseLog(CLEAN));
});

test.each([
  [`3,${B}`, 'Row 5: after is empty.'],
  [`3,${B},${B}`, 'Row 5: after still has a hole, in a1.'],
  [`3,${B},${A.replace('12/', '13/')}`, 'Row 5: e1 is no hole, yet changes from 2 to 3.'],
  [`3,${B},${A}/12345`, 'Row 5: before is 5 × 5, but after is 5 × 6.'],
  [`3,${B.replace('5', '7')},${A}`, 'Row 5: in before, “7” is not a color. Use 0 to 6'],
  [`3,${B},${A.replace(/\d/g, (gem) => 'abcdef'[gem])}`, 'Row 5: in after, “a” is not a color.'],
  [`3,${B.slice(6)},${A.slice(6)}`, 'Row 5: in before: A board has 5 to 10 rows, but this has 4.'],
  [`"3,${B},${A}\n4,${B},${A}`, 'Row 5: before is empty.'],
])('a bad row is refused by its number: %s', (row, message) => {
  expect(() => parseLog(CLEAN + row)).toThrow(message);
});

test('a log without its columns or rows, or past a limit, is refused', () => {
  expect(() => parseLog(`1,${B},${A}`)).toThrow('columns before and after');
  expect(() => parseLog('before,after\n')).toThrow('no rows');
  expect(() => parseLog('before,after,After\n')).toThrow('two columns are called after');
  expect(() => parseLog(' '.repeat(LOG_LIMITS.bytes + 1))).toThrow('limit of 20 MB');
  expect(() =>
    parseLog(`before,after\n${`${B},${A}\n`.repeat(LOG_LIMITS.rowsPerGame + 1)}`),
  ).toThrow('Row 20002: a game has at most 20000 rows.');
});

test('a replay is no log, whatever it says or is called', () => {
  expect(isLog('{"format":"loaded-gems-replay","seed":"before,after"}', 'a.csv')).toBe(false);
  expect(isLog('See this before noon: https://example.org/#/replay?game=abc', 'mail.txt')).toBe(
    false,
  );
  expect(isLog(`1,${B},${A}`, 'headless.txt')).toBe(true);
});
