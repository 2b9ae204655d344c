import Papa from 'papaparse';
import { HOLE, LIMITS, type Board } from '../engine';
import { cellName, InputError, orRefusal, parseBoard, quoted } from '../formats';
import type { Refill } from './dealtGems';

export const LOG_LIMITS = { bytes: 20_000_000, games: 10_000, rowsPerGame: 20_000 };

export interface LoggedGame {
  /** What its `game` column says, if the log has one. */
  readonly name?: string;
  readonly refills: Refill[];
}

/** The header may come after a title, but within this many rows. */
const HEADER_ROWS = 20;

const headingOf = (cell: string): string => cell.replace(/^#/, '').trim().toLowerCase();
const isHeader = (row: readonly string[]): boolean =>
  ['before', 'after'].every((name) => row.some((cell) => headingOf(cell) === name));

/** Whether a file is meant as a log and not as a replay, so that it gets the right refusal. */
export const isLog = (text: string, file: string): boolean =>
  !/loaded-gems-replay|#\/replay\?/i.test(text) &&
  !/^\s*[[{]/.test(text) &&
  (/\.[ct]sv$/i.test(file) ||
    /\b(before|after)\b|([\d.]{5}\/[\d./]*?){2}/i.test(text.slice(0, 2000)));

/** A log of another game's refills, as CSV. With `colors`, no gem may be beyond them. */
export function parseLog(text: string, colors: number = LIMITS.colors.max): LoggedGame[] {
  if (text.length > LOG_LIMITS.bytes) throw tooBigFile();
  // Normalizing undoes wide digits, and three dots that were made one character.
  const rows = rowsOf(
    text
      .normalize('NFKC')
      .replace(/\r\n?/g, '\n')
      .replace(/^```.*/gm, ''),
  );
  const header = rows.findIndex(isHeader);
  const [game, before, after] = ['game', 'before', 'after'].map((name) => {
    const headings = rows[header].map(headingOf);
    if (headings.indexOf(name) === headings.lastIndexOf(name)) return headings.indexOf(name);
    throw new InputError(`Row ${header + 1}: two columns are called ${name}.`);
  });

  const games = new Map<string | undefined, LoggedGame>();
  let name: string | undefined;
  for (const [i, row] of rows.entries()) {
    if (i <= header || row.every((cell) => !cell.trim()) || isHeader(row)) continue;
    const refill = orRefusal(() => refillOf(row[before], row[after], colors));
    if (refill instanceof InputError) throw new InputError(`Row ${i + 1}: ${refill.message}`);
    // A spreadsheet often names a game in its first row alone.
    name = row[game]?.trim() || name;
    const logged = games.get(name) ?? { name, refills: [] };
    games.set(name, logged);
    if (logged.refills.push(refill) > LOG_LIMITS.rowsPerGame)
      throw new InputError(`Row ${i + 1}: a game has at most ${LOG_LIMITS.rowsPerGame} rows.`);
    if (games.size > LOG_LIMITS.games)
      throw new InputError(`Row ${i + 1}: a log has at most ${LOG_LIMITS.games} games.`);
  }
  if (games.size === 0) throw new InputError('The log has no rows below its header.');
  return [...games.values()];
}

export const tooBigFile = (): InputError =>
  new InputError(`The file is over the limit of ${LOG_LIMITS.bytes / 1e6} MB.`);

/** By the delimiter that gives a header. A title above it would mislead the parser's own guess. */
function rowsOf(text: string): string[][] {
  const parse = (delimiter: string, preview = 0): string[][] =>
    Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' }).data;
  const delimiter = [...',;\t|'].find((each) => parse(each, HEADER_ROWS).some(isHeader));
  if (!delimiter)
    throw new InputError('A log needs a header row that names the columns before and after.');
  return parse(delimiter);
}

function refillOf(first = '', second = '', colors: number): Refill {
  const [before, after] = [boardOf('before', first, colors), boardOf('after', second, colors)];
  if (before.cols !== after.cols || before.rows !== after.rows) {
    throw new InputError(
      `before is ${before.cols} × ${before.rows}, but after is ${after.cols} × ${after.rows}.`,
    );
  }
  const hole = after.gems.indexOf(HOLE);
  if (hole >= 0) throw new InputError(`after still has a hole, in ${cellName(after, hole)}.`);
  const moved = before.gems.findIndex((gem, cell) => gem !== HOLE && gem !== after.gems[cell]);
  if (moved >= 0) {
    throw new InputError(
      `${cellName(after, moved)} is no hole, yet changes from ${before.gems[moved]} to ${after.gems[moved]}. Log the board once its gems have fallen.`,
    );
  }
  return { before, after };
}

function boardOf(column: string, typed: string, colors: number): Board {
  const text = typed.trim();
  if (!text) throw new InputError(`${column} is empty.`);
  // One board by itself may number its colors anew, but a log's must mean the same in every row.
  const [stray] = new RegExp(`[\\p{L}\\p{So}${colors}-9]`, 'u').exec(text) ?? [];
  if (stray) {
    throw new InputError(
      `in ${column}, ${quoted(stray)} is not a color. Use 0 to ${colors - 1}, or a dot for a hole.`,
    );
  }
  const board = plainBoard(text) ?? orRefusal(() => parseBoard(text, LIMITS.colors.max));
  if (board instanceof InputError) throw new InputError(`in ${column}: ${board.message}`);
  if (board.gems.some((gem) => gem >= colors))
    throw new InputError(`${column} has a color above ${colors - 1}.`);
  return board;
}

/** What a program writes, read many times faster than by the parser that forgives. */
function plainBoard(text: string): Board | undefined {
  if (!/^[\d.]{5,10}(\/[\d.]{5,10}){4,9}$/.test(text)) return undefined;
  const rows = text.split('/');
  const cols = rows[0].length;
  if (rows.some((row) => row.length !== cols)) return undefined;
  const gems = [...rows.join('')].map((cell) => (cell === '.' ? HOLE : Number(cell)));
  return { cols, rows: rows.length, colors: LIMITS.colors.max, gems };
}
