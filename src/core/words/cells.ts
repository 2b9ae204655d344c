import { CRATE, everyMark, GAP, HOLE, MARKS, PRISM, STONE, type Board, type Cell } from '../engine';
import { cellName, colorName } from '../formats';

/** What is in a cell: `red, stripe down, 2 jelly`. */
export function contentsName(
  { gems, marks, jelly }: Pick<Board, 'gems' | 'marks' | 'jelly'>,
  cell: Cell,
): string {
  const mark = marks?.[cell] ?? 'plain';
  const parts = [colorName(gems[cell])];
  if (mark !== 'plain') parts.push(mark === 'lock' ? 'locked' : MARKS[mark].name);
  if (jelly?.[cell]) parts.push(`${jelly[cell]} jelly`);
  return parts.join(', ');
}

/** A cell for a screen reader: `c4 red`, `c4 crate`. */
export const cellLabel = (board: Board, cell: Cell): string =>
  `${cellName(board, cell)} ${contentsName(board, cell)}`;

export const markLetter = ({ marks }: Board, cell: Cell): string =>
  MARKS[marks?.[cell] ?? 'plain'].letter;

/** What stands after a cell's number: its mark, and a `j` for each layer of jelly. */
export const lettersAt = (board: Board, cell: Cell): string =>
  markLetter(board, cell) + 'j'.repeat(board.jelly?.[cell] ?? 0);

export type Sign = readonly [sign: string, meaning: string];

/** A key to all that is not a color on any of these boards. */
export function signsOn(boards: readonly Board[]): Sign[] {
  const numbers = [HOLE, PRISM, GAP, CRATE, STONE]
    .filter((gem) => boards.some(({ gems }) => gems.includes(gem)))
    .map((gem): Sign => [`−${-gem}`, colorName(gem)]);
  const letters = everyMark()
    .filter((mark) => mark !== 'plain' && boards.some(({ marks }) => marks?.includes(mark)))
    .map((mark): Sign => [MARKS[mark].letter, MARKS[mark].name]);
  const hasJelly = boards.some(({ jelly }) => jelly?.some(Boolean));
  return [...numbers, ...(hasJelly ? [['j', 'jelly'] as const] : []), ...letters];
}
