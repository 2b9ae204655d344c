import { HOLE, layoutOf, LIMITS, type Board, type Cell, type Gem } from '../engine';
import { rulesetOf } from '../rulesets';
import { tokenRows, type Token } from './boardTokens';
import { InputError, quoted } from './inputError';

export const DEFAULT_COLORS = 6;

/** Far more than any board needs, so that a wrong file is refused at once. */
export const MAX_BOARD_TEXT = 10_000;

/** Each cell as text, row by row. */
export function boardCells(board: Board): string[][] {
  const { write = plainCell } = rulesetOf(board).notation ?? {};
  return layoutOf(board).rows.map((row) => row.map((cell) => write(board, cell)));
}

const plainCell = ({ gems }: Board, cell: Cell): string =>
  gems[cell] === HOLE ? '.' : String(gems[cell]);

export const boardRows = (board: Board): string[] => boardCells(board).map((row) => row.join(''));

export const makeBoardText = (board: Board, between = '/'): string =>
  boardRows(board).join(between);

/**
 * Reads a board as people type it. Without `colors` it has the default number, or more if its
 * gems need more.
 */
export function parseBoard(text: string, colors?: number): Board {
  if (text.length > MAX_BOARD_TEXT) {
    throw new InputError(`The text is too long for a board: over ${MAX_BOARD_TEXT} characters.`);
  }
  const rows = tokenRows(text);
  if (rows.length === 0) throw new InputError('There is no board here: expected rows of digits.');

  const gems = rows.flat().map((token) => readGem(token, colors ?? LIMITS.colors.max));
  const cols = commonWidth(rows);
  rows.forEach((row) => checkWidth(row, cols));
  checkCount('columns', cols, LIMITS.cols);
  checkCount('rows', rows.length, LIMITS.rows);
  const needed = Math.max(DEFAULT_COLORS, Math.max(...gems) + 1);
  return { cols, rows: rows.length, colors: colors ?? needed, gems };
}

function readGem({ text, line, column }: Token, colors: number): Gem {
  if (/^(\.|[-−–]1)$/.test(text)) return HOLE;
  if (/^\d$/.test(text) && Number(text) < colors) return Number(text);
  throw new InputError(
    `Line ${line}, column ${column}: ${quoted(text)} is not a color. ` +
      `Use 0 to ${colors - 1}, or a dot for a hole.`,
  );
}

/** The width that most rows have, so that a ragged first row is the one blamed. */
export function commonWidth(rows: readonly unknown[][]): number {
  const widths = rows.map((row) => row.length);
  const votes = widths.map((width) => widths.filter((other) => other === width).length);
  return widths[votes.indexOf(Math.max(...votes))];
}

function checkWidth(row: readonly Token[], cols: number): void {
  if (row.length === cols) return;
  const last = row[row.length - 1];
  const { line, column } = row[cols] ?? { ...last, column: last.column + last.text.length };
  throw new InputError(
    `Line ${line}, column ${column}: this row has ${row.length} cells, but others have ${cols}.`,
  );
}

export function checkCount(what: string, count: number, limit: { min: number; max: number }): void {
  if (count >= limit.min && count <= limit.max) return;
  throw new InputError(`A board has ${limit.min} to ${limit.max} ${what}, but this has ${count}.`);
}
