import { HOLE, gridOf, LIMITS, type Board, type Cell } from '../engine';
import { rulesetOf } from '../rulesets';
import { InputError } from './inputError';
import { withoutHeadings, type OnNote } from './headings';
import { commonWidth, refusalAt, splitRows, type Row } from './rows';
import { gemsOf } from './symbols';

export const DEFAULT_COLORS = 6;

/** Far more than any board needs, so that a wrong file is refused at once. */
export const MAX_BOARD_TEXT = 10_000;

/** Each cell as text, row by row. */
export function boardCells(board: Board): string[][] {
  const { write = plainCell } = rulesetOf(board).notation ?? {};
  return gridOf(board).rows.map((row) => row.map((cell) => write(board, cell)));
}

const plainCell = ({ gems }: Board, cell: Cell): string =>
  gems[cell] === HOLE ? '.' : String(gems[cell]);

export const boardRows = (board: Board): string[] => boardCells(board).map((row) => row.join(''));

export const makeBoardText = (board: Board, between = '/'): string =>
  boardRows(board).join(between);

/** One character, with what modifies it. */
const SYMBOL = /.(\p{M}|\p{EMod}|\u200d.)*/gu;
const SYMBOL_OR_MINUS_ONE = new RegExp(`[-−–]1|${SYMBOL.source}`, 'gu');

/**
 * Reads a board as people type and save it, and tells of each choice that this took. Without
 * `colors` it has the default number, or more if its gems need more.
 */
export function parseBoard(text: string, colors?: number, onNote: OnNote = () => undefined): Board {
  if (text.length > MAX_BOARD_TEXT) {
    throw new InputError(`The text is too long for a board: over ${MAX_BOARD_TEXT} characters.`);
  }
  let notes: string[] = [];
  let skipped: string[] = [];
  const rowsBy = (cell: RegExp): Row[] => {
    [notes, skipped] = [[], []];
    return withoutHeadings(
      splitRows(text, cell),
      text,
      (note) => notes.push(note),
      (line) => skipped.push(`Line ${line} was not read as a row.`),
    );
  };
  // `0-123` has four cells, unless a dash alone is a hole in this board, or only five fit.
  const withMinus = rowsBy(SYMBOL_OR_MINUS_ONE);
  const fits = withMinus.every(
    (row) =>
      row.length === Math.max(LIMITS.cols.min, withMinus[0].length) &&
      !row.some((cell) => /^[-−–]$/.test(cell.text)),
  );
  const rows = fits ? withMinus : rowsBy(SYMBOL);
  if (
    !rows.some((row) => row.length > 1) ||
    (rows.length < 3 &&
      !/\d/.test(
        rows
          .flat()
          .map((cell) => cell.text)
          .join(),
      ))
  )
    throw new InputError('There is no board here: expected rows of digits.');

  const gems = gemsOf(rows.flat(), colors ?? LIMITS.colors.max, text, (note) => notes.push(note));
  const cols = commonWidth(rows);
  const ragged = rows.find((row) => row.length !== cols);
  if (ragged) throw raggedRefusal(text, ragged, cols);
  checkCount('columns', cols, LIMITS.cols);
  checkCount('rows', rows.length, LIMITS.rows, skipped[0]);
  new Set([...skipped, ...notes]).forEach((note) => onNote(note));
  const needed = Math.max(DEFAULT_COLORS, Math.max(...gems) + 1);
  return { cols, rows: rows.length, colors: colors ?? needed, gems };
}

function raggedRefusal(text: string, row: Row, cols: number): InputError {
  const last = row[row.length - 1];
  const end = last.at + last.text.length;
  const cut = row.length < cols && end === text.length && text.includes('/');
  const hint = cut ? ' If it ended in holes, a chat app may have dropped their dots.' : '';
  return refusalAt(
    text,
    row[cols]?.at ?? end,
    `this row has ${row.length} cells, but others have ${cols}.${hint}`,
  );
}

export function checkCount(
  what: string,
  count: number,
  limit: { min: number; max: number },
  why = '',
): void {
  if (count >= limit.min && count <= limit.max) return;
  throw new InputError(
    `A board has ${limit.min} to ${limit.max} ${what}, but this has ${count}. ${why}`.trim(),
  );
}
