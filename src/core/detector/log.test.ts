import { expect, test } from 'vitest';
import { GAP, HOLE, range } from '../engine';
import { makeBoardText } from '../formats';
import { isLog, LOG_LIMITS, parseLog } from './log';
import { OTHER } from './logBoard';
import { weighGamesIn, weighLogs } from './weighedGame';

const [B, A] = ['...12/12345/23451/34512/45123', '00112/12345/23451/34512/45123'];
const CLEAN = `game,before,after\n1,${B},${A}\n1,${A},${A}\n2,${B},${A}\n`;

test('a log has a game for each name, wherever its rows stand', () => {
  const { games } = parseLog(`${CLEAN}1,${B},${A}`);
  expect(games.map(({ name, refills }) => [name, refills.length])).toEqual([
    ['1', 3],
    ['2', 1],
  ]);
  expect(Object.values(games[0].refills[0]).map((board) => makeBoardText(board))).toEqual([B, A]);
  expect(parseLog(`after,note,before\n${A},hello,${B}`).games).toEqual([
    { refills: games[1].refills },
  ]);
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
  ['a space before each quote', CLEAN.replace(/[^,\n]+/g, ' "$&"')],
  ['a separator of its own', `sep=~\n${CLEAN.replaceAll(',', '~')}`],
  ...['game_id', 'Game #', 'gameId', 'Level', 'level no.'].map((heading) => [
    `its games under ${heading}`,
    CLEAN.replace('game', heading),
  ]),
  [
    'a second header in another order',
    CLEAN.replace(`2,${B},${A}`, `after,before,game\n${A},${B},2`),
  ],
  ['_ for holes', CLEAN.replaceAll('.', '_')],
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
  [`"3,${B},${A}\n4,${B},${A}`, 'Row 5: a quote (") is opened and never closed.'],
  [`Zo\ufffd,${B},${A}`, 'Row 5: the game’s name cannot be read. Save the file as CSV UTF-8.'],
  [`3,${A},${A.replace('0', '?')}`, 'Row 5: a1 is no hole, yet changes from 0 to ?.'],
  [`3,${B},${A.replace('0', '_')}`, 'Row 5: after still has a hole, in a1.'],
  ['board,swap', 'Row 5: a log holds refills or moves, but not both.'],
])('a bad row is refused by its number: %s', (row, message) => {
  expect(() => parseLog(CLEAN + row)).toThrow(message);
});

test('a log without its columns or rows, or past a limit, is refused', () => {
  expect(() => parseLog(`1,${B},${A}`)).toThrow('columns before and after');
  expect(() => parseLog(`before,after\n${A},${A}`)).toThrow('Nothing was dealt');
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

test.each([
  ['never closed', ['"odd one', 'plain', 'plain']],
  ['closed by another note’s', ['"odd one', 'plain', 'a 5"']],
])('a quote that is %s is refused by its row, and swallows no rows', (_, notes) => {
  const log = ['before,after,note', ...['fine', ...notes].map((note) => `${B},${A},${note}`)];
  expect(() => parseLog(log.join('\n'))).toThrow('Row 3: a quote (") is opened');
});

test('a note may have quotes and lines, and may be left open in the last row', () => {
  const log = ['"two\nlines, ""quoted"" too"', '"odd one\n'].map((note) => `${B},${A},${note}`);
  expect(parseLog(`before,after,note\n${log.join('\n')}`).games[0].refills).toHaveLength(2);
});

test('every column and row that is not used is named, once', () => {
  const row = `${B},${A},7,,x`;
  expect(parseLog(`${row}\nbefore,after,round,empty\n${row}\n${row}`).warnings).toEqual([
    'Row 1 was not used, because it is above the header.',
    'The column “round” was not used. If it names the games, call it game.',
    'Column 5 was not used. If it names the games, call it game.',
  ]);
  expect(parseLog(`level,game,before,after\n1,1,${B},${A}`).warnings).toEqual([
    'The column “level” was not used.',
  ]);
});

test.each(['', ' '])('? is another piece, and _ a gap where both boards have it', (space) => {
  const row = [`_?_${B.slice(3)}`, `_?0${A.slice(3)}`].map((text) => [...text].join(space));
  const [{ before, after }] = parseLog(`before,after\n${row}`).games[0].refills;
  expect([before.gems.slice(0, 3), after.gems.slice(0, 3)]).toEqual([
    [GAP, OTHER, HOLE],
    [GAP, OTHER, 0],
  ]);
});

const REST = '00102/12345/23451/34512/451?_';

test('a log of moves has boards at rest, of up to 12 × 12, and the swaps that were seen', () => {
  const wide = Array(12).fill('012345678901').join('/');
  const text = `Game,Board,Swap\n1,${REST},C1–D1\n1,${REST},\n2,${wide},l11-l12`;
  expect(isLog(text, '-')).toBe(true);
  const [first, second] = parseLog(text).games;
  expect(first.moves.map(({ swap }) => swap)).toEqual([[2, 3], undefined]);
  expect(first.moves[0].board.gems.slice(-3)).toEqual([1, OTHER, GAP]);
  expect(second.moves[0].swap).toEqual([131, 143]);
});

test.each([
  [`${REST},c1-e1`, '“c1-e1” is not a swap.'],
  [`${REST},f1-g1`, '“f1” is not a cell'],
  [`${REST.replace('0', '.')},`, 'board has a hole, in a1.'],
  [`${REST.replace('0', 'r')},`, 'in board: “r” is not a color.'],
  [`${REST}1,`, 'in board: Its row 5 has 6 cells, and its first 5.'],
  [',c1-d1', 'board is empty.'],
])('a bad move is refused by its row: %s', (row, message) => {
  expect(() => parseLog(`board,swap\n${row}`)).toThrow(`Row 2: ${message}`);
});

test('of more games than are wanted, the first are weighed, with a warning', () => {
  const log = ['game,before,after', ...range(5).map((game) => `${game},${B},${A}`)].join('\n');
  const { games, warnings } = weighLogs(log, 'a.csv', { most: 2 });
  expect(games.map(({ name }) => name)).toEqual(['a.csv, game 0', 'a.csv, game 1']);
  expect(warnings).toEqual(['Only the first 2 of its 5 games were weighed.']);
});

test.each([
  ['\ufffdPNG\r\n', '-'],
  ['\ufffd\ufffd\ufffd\ufffd\0\x10JFIF', 'image'],
  ['\0\0\0 ftypmp42', 'recording'],
  ['?', 'IMG_0001.HEIC'],
])('a picture or a video is called that: %j', async (text, file) => {
  await expect(weighGamesIn(text, file)).rejects.toThrow('This is a picture or a video');
});
