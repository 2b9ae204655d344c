import { cellAt, colOf, COLOR_NAMES, CRATE, GAP, HOLE, PRISM, rowOf, STONE } from '../engine';
import type { Cell, Gem, Size, Swap } from '../engine';
import { InputError, quoted } from './inputError';

/** Two more than our boards have, for a log of another game. */
const LETTERS = 'abcdefghijkl';

export const columnName = (col: number): string => LETTERS[col];

const COLORLESS: Readonly<Record<Gem, string>> = {
  [HOLE]: 'hole',
  [PRISM]: 'prism',
  [GAP]: 'gap',
  [CRATE]: 'crate',
  [STONE]: 'stone',
};

export const colorName = (gem: Gem): string => (gem < 0 ? COLORLESS[gem] : COLOR_NAMES[gem]);

/** As in a spreadsheet: `a1` is the top left. */
export function cellName(size: Size, cell: Cell): string {
  return `${columnName(colOf(size, cell))}${rowOf(size, cell) + 1}`;
}

export function parseCell(size: Size, name: string): Cell {
  const [, letter, digits] = /^([a-l])(\d+)$/.exec(name.trim().toLowerCase()) ?? [];
  const col = LETTERS.indexOf(letter);
  const row = Number(digits) - 1;
  if (col >= 0 && col < size.cols && row >= 0 && row < size.rows) return cellAt(size, col, row);
  throw new InputError(`${quoted(name)} is not a cell of this board.`);
}

/** `c4-d4`, the upper or left cell first. */
export function swapName(size: Size, [a, b]: Swap): string {
  return `${cellName(size, Math.min(a, b))}-${cellName(size, Math.max(a, b))}`;
}

export function parseSwap(size: Size, name: string): Swap {
  const [a, b = ''] = name.split('-');
  return [parseCell(size, a), parseCell(size, b)];
}
