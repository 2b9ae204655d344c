import Papa from 'papaparse';
import { GAP, HOLE, LIMITS, type Board } from '../engine';
import { cellName, InputError, parseBoard, quoted } from '../formats';
import { withErrorPrefix, isSameSize, logBoardText, parseLogBoard } from './logBoard';
import { parseMove, type LoggedMove } from './moveLog';
import type { Refill } from './refillLog';

export const LOG_LIMITS = { bytes: 20_000_000, games: 10_000, rowsPerGame: 20_000 };

export type LoggedGame = {
  /** What its `game` column says, if the log has one. */
  readonly name?: string;
} & ({ readonly refills: readonly Refill[] } | { readonly moves: readonly LoggedMove[] });

export interface Log {
  readonly games: readonly LoggedGame[];
  /** What the file holds that was not used. */
  readonly warnings: readonly string[];
}

type Row = readonly string[];

/** The header may come after a title, but within this many rows. */
const HEADER_ROWS = 20;

const COLUMNS = { refills: ['before', 'after'], moves: ['board', 'swap'] } as const;

/** What may name a row's game, the best first. */
const GAME_HEADINGS = ['game$', 'game', '(level|stage)'].map(
  (word) => new RegExp(`^${word}[ _.-]*(id|no|nr|num|number|name|#)?\\.?$`),
);

/** The start of a board on one line. */
const BOARD = /[\d.?_]{5}\/[\d.?_]{5}/;

const headingOf = (cell: string): string => cell.replace(/^#/, '').trim().toLowerCase();

/** The kind of log that a row is the header of. */
const kindOf = (row: Row): keyof typeof COLUMNS | undefined =>
  (['refills', 'moves'] as const).find((kind) =>
    COLUMNS[kind].every((name) => row.some((cell) => headingOf(cell) === name)),
  );

/** Whether a file is meant as a log and not as a replay, so that it gets the right refusal. */
export const isLog = (text: string, file: string): boolean =>
  !/loaded-gems-replay|#\/replay\?/i.test(text) &&
  !/^\s*[[{]/.test(text) &&
  (/\.[ct]sv$/i.test(file) ||
    /\b(before|after)\b|\bboard\W+swap\b|([\d.?_]{5}\/[\d.?_/]*?){2}/i.test(text.slice(0, 2000)));

export const tooBigFile = (): InputError =>
  new InputError(`The file is over the limit of ${LOG_LIMITS.bytes / 1e6} MB.`);

/** A log of another game's refills or moves, as CSV. With `colors`, no gem may be beyond them. */
export function parseLog(text: string, colors?: number): Log {
  if (text.length > LOG_LIMITS.bytes) throw tooBigFile();
  const rows = rowsOf(text);
  const warnings = new Set<string>();
  const warn = (warning: string): void => void warnings.add(warning);

  if (rows.map(kindOf).find(Boolean) === 'moves') {
    const games = gamesIn(rows, 'moves', warn, (board, swap) => parseMove(board, swap, colors));
    return { games: games.map(([name, moves]) => ({ name, moves })), warnings: [...warnings] };
  }
  const games = gamesIn(rows, 'refills', warn, (before, after) => refillOf(before, after, colors));
  if (!games.some(([, refills]) => refills.some(({ before }) => before.gems.includes(HOLE))))
    throw new InputError('Nothing was dealt: no row has a hole. Write a hole in before as a dot.');
  return { games: games.map(([name, refills]) => ({ name, refills })), warnings: [...warnings] };
}

/** By the delimiter that gives a header. A title above it would mislead the parser's own guess. */
function rowsOf(typed: string): Row[] {
  // Normalizing undoes wide digits, and three dots that were made one character.
  const text = typed
    .normalize('NFKC')
    .replace(/\r\n?/g, '\n')
    .replace(/^```.*/gm, '');
  const parse = (delimiter: string, preview = 0): Papa.ParseResult<string[]> => {
    // The parser takes a quote for one only at the very start of a cell.
    const tidy = text.replace(/(?<! ) +"/g, (spaced, at: number) =>
      [delimiter, '\n'].includes(text[at - 1] ?? '\n') ? '"' : spaced,
    );
    return Papa.parse<string[]>(tidy, { delimiter, preview, newline: '\n' });
  };
  const stated = /^\W*sep=(.)/i.exec(text)?.[1] ?? '';
  const delimiter = [...`${stated},;\t|`].find((each) =>
    parse(each, HEADER_ROWS).data.some(kindOf),
  );
  if (!delimiter) {
    throw new InputError(
      'A log needs a header row that names the columns before and after, or board and swap.',
    );
  }

  // An open quote swallows the rows below it. The parser misses that where a later quote closes it.
  const { data, errors } = parse(delimiter);
  const faulty = new Set(errors.map(({ row }) => row));
  const swallows = (cell: string, row: number): boolean =>
    cell.trimEnd().includes('\n') &&
    (faulty.has(row) || (cell.includes(delimiter) && BOARD.test(cell)));
  const open = data.findIndex((row, i) => row.some((cell) => swallows(cell, i)));
  if (open >= 0) throw new InputError(`Row ${open + 1}: a quote (") is opened and never closed.`);
  return data;
}

interface Header {
  readonly headings: Row;
  /** The places of the two columns that make the log's kind, and of the game's name. */
  readonly columns: readonly [first: number, second: number, game: number];
}

function headerOf(row: Row, kind: keyof typeof COLUMNS): Header {
  const headings = row.map(headingOf);
  if (kindOf(row) !== kind) throw new InputError('a log holds refills or moves, but not both.');
  for (const name of ['game', ...COLUMNS[kind]]) {
    if (headings.indexOf(name) !== headings.lastIndexOf(name))
      throw new InputError(`two columns are called ${name}.`);
  }
  const [first, second] = COLUMNS[kind].map((name) => headings.indexOf(name));
  const games = GAME_HEADINGS.map((pattern) => headings.findIndex((each) => pattern.test(each)));
  return { headings: row, columns: [first, second, games.find((place) => place >= 0) ?? -1] };
}

/** Each game's name and its rows, as `read` makes them from their two cells. */
function gamesIn<T>(
  rows: readonly Row[],
  kind: keyof typeof COLUMNS,
  warn: (warning: string) => void,
  read: (first: string, second: string) => T,
): [string | undefined, T[]][] {
  const games = new Map<string | undefined, T[]>();
  let header: Header | undefined;
  let name: string | undefined;

  function add(row: Row, { headings, columns }: Header): void {
    const [first, second, game] = columns.map((place) => row[place]?.trim() ?? '');
    // Names that differ only in the letters that were lost would become one game.
    if (game.includes('\ufffd'))
      throw new InputError('the game’s name cannot be read. Save the file as CSV UTF-8.');
    // A spreadsheet often names a game in its first row alone.
    name = game || name;
    const logged = games.get(name) ?? [];
    games.set(name, logged);
    if (logged.push(read(first, second)) > LOG_LIMITS.rowsPerGame)
      throw new InputError(`a game has at most ${LOG_LIMITS.rowsPerGame} rows.`);
    if (games.size > LOG_LIMITS.games)
      throw new InputError(`a log has at most ${LOG_LIMITS.games} games.`);
    row.forEach((cell, place) => {
      if (!cell.trim() || columns.includes(place)) return;
      const heading = headings[place]?.trim();
      const column = heading ? `The column ${quoted(heading)}` : `Column ${place + 1}`;
      warn(
        `${column} was not used.${columns[2] < 0 ? ' If it names the games, call it game.' : ''}`,
      );
    });
  }

  rows.forEach((row, i) =>
    withErrorPrefix(`Row ${i + 1}: `, () => {
      if (kindOf(row)) header = headerOf(row, kind);
      else if (header && row.some((cell) => cell.trim())) add(row, header);
      else if (row.some((cell) => BOARD.test(cell)))
        warn(`Row ${i + 1} was not used, because it is above the header.`);
    }),
  );
  if (games.size === 0) throw new InputError('The log has no rows below its header.');
  return [...games];
}

function refillOf(first: string, second: string, colors: number = LIMITS.colors.max): Refill {
  const hasOthers = first.includes('?') || /[?_]/.test(second);
  const typed = refillBoardOf('before', first, colors, hasOthers);
  const after = refillBoardOf('after', second, colors, hasOthers);
  if (!isSameSize(typed, after)) {
    throw new InputError(
      `before is ${typed.cols} × ${typed.rows}, but after is ${after.cols} × ${after.rows}.`,
    );
  }
  // A _ is a gap where both boards have it, and otherwise a hole.
  const hole = after.gems.findIndex(
    (gem, cell) => gem === HOLE || (gem === GAP && typed.gems[cell] !== GAP),
  );
  if (hole >= 0) throw new InputError(`after still has a hole, in ${cellName(after, hole)}.`);
  const gems = typed.gems.map((gem, cell) =>
    gem === GAP && after.gems[cell] !== GAP ? HOLE : gem,
  );
  const before = { ...typed, gems };

  const moved = gems.findIndex((gem, cell) => gem !== HOLE && gem !== after.gems[cell]);
  if (moved >= 0) {
    const [from, to] = [before, after].map((each) => logBoardText(each).replaceAll('/', '')[moved]);
    throw new InputError(
      `${cellName(after, moved)} is no hole, yet changes from ${from} to ${to}. Log the board once its gems have fallen.`,
    );
  }
  return { before, after };
}

/** What a program writes. It is read many times faster than by the parser that forgives. */
const PLAIN_BOARD = /^[\d.]{5,12}(\/[\d.]{5,12}){4,11}$/;

function refillBoardOf(column: string, text: string, colors: number, hasOthers: boolean): Board {
  if (!text) throw new InputError(`${column} is empty.`);
  // One board by itself may number its colors anew, but a log's must mean the same in every row.
  const [stray] = new RegExp(`[\\p{L}\\p{So}${colors}-9]`, 'u').exec(text) ?? [];
  if (stray) {
    throw new InputError(
      `in ${column}, ${quoted(stray)} is not a color. Use 0 to ${colors - 1}, or a dot for a hole.`,
    );
  }
  const parse = hasOthers || PLAIN_BOARD.test(text) ? parseLogBoard : parseBoard;
  const board = withErrorPrefix(`in ${column}: `, () => parse(text, LIMITS.colors.max));
  if (board.gems.some((gem) => gem >= colors))
    throw new InputError(`${column} has a color above ${colors - 1}.`);
  return board;
}
