import type { Board, Cell, Special } from '../engine';
import { cellName, colorName } from '../formats';

export const SPECIAL_NAMES: Readonly<Record<Special | 'bomb', string>> = {
  across: 'stripe across',
  down: 'stripe down',
  blast: 'blast',
  prism: 'prism',
  bomb: 'bomb',
};

/** What is in a cell: `red, stripe down, 2 jelly`. */
export function contentsName(
  { gems, marks, jelly }: Pick<Board, 'gems' | 'marks' | 'jelly'>,
  cell: Cell,
): string {
  const mark = marks?.[cell] ?? 'plain';
  const parts = [colorName(gems[cell])];
  if (mark !== 'plain') parts.push(mark === 'lock' ? 'locked' : SPECIAL_NAMES[mark]);
  if (jelly?.[cell]) parts.push(`${jelly[cell]} jelly`);
  return parts.join(', ');
}

/** A cell for a screen reader: `c4 red`, `c4 crate`. */
export const cellLabel = (board: Board, cell: Cell): string =>
  `${cellName(board, cell)} ${contentsName(board, cell)}`;
