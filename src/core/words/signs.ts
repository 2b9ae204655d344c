import { CRATE, GAP, HOLE, MARK_LETTERS, PRISM, STONE, type Board, type Cell } from '../engine';
import { colorName } from '../formats';
import { SPECIAL_NAMES } from './cells';

export const markLetter = ({ marks }: Board, cell: Cell): string =>
  MARK_LETTERS[marks?.[cell] ?? 'plain'];

/** What stands after a cell's number: its mark, and a `j` for each layer of jelly. */
export const lettersAt = (board: Board, cell: Cell): string =>
  markLetter(board, cell) + 'j'.repeat(board.jelly?.[cell] ?? 0);

export type Sign = readonly [sign: string, meaning: string];

/** A key to all that is not a color on any of these boards. */
export function signsOn(boards: readonly Board[]): Sign[] {
  const numbers = [HOLE, PRISM, GAP, CRATE, STONE]
    .filter((gem) => boards.some(({ gems }) => gems.includes(gem)))
    .map((gem): Sign => [`−${-gem}`, colorName(gem)]);
  const letters = (['across', 'down', 'blast', 'lock'] as const)
    .filter((mark) => boards.some(({ marks }) => marks?.includes(mark)))
    .map((mark): Sign => [MARK_LETTERS[mark], mark === 'lock' ? mark : SPECIAL_NAMES[mark]]);
  const hasJelly = boards.some(({ jelly }) => jelly?.some(Boolean));
  return [...numbers, ...(hasJelly ? [['j', 'jelly'] as const] : []), ...letters];
}
