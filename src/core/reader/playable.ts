import { colorsOn, OTHER } from '../detector/logBoard';
import { cellAt, GAP, gridOf, isLegal, LIMITS, range, type Board, type Swap } from '../engine';
import type { SetupFields } from '../formats';

// What our own rules can do with a board that was read from another game.

/** The swaps of two gems that make a match. */
export const swapsOn = (board: Board): Swap[] =>
  gridOf(board).pairs.filter(
    (pair) => pair.every((cell) => board.gems[cell] >= 0) && isLegal(board, pair),
  );

/** The largest part that the engine takes, from a column and a row on. */
export function cropped(board: Board, col: number, row: number): Board {
  const cols = Math.min(board.cols, LIMITS.cols.max);
  const rows = Math.min(board.rows, LIMITS.rows.max);
  const gems = range(rows).flatMap((y) =>
    range(cols).map((x) => board.gems[cellAt(board, col + x, row + y)]),
  );
  return { ...board, cols, rows, gems };
}

/** A link's fields. Other pieces, and colors beyond the engine's, become the arcade's stones. */
export function setupFieldsOf(board: Board): SetupFields {
  const colors = colorsOn(board).slice(0, LIMITS.colors.max);
  const gems = board.gems.map((gem) =>
    gem === GAP ? gem : colors.includes(gem) ? colors.indexOf(gem) : OTHER,
  );
  const signOf = (cell: number): string | number =>
    gems[cell] === GAP ? '_' : gems[cell] === OTHER ? 's' : gems[cell];
  return {
    ruleset: gems.some((gem) => gem < 0) ? 'arcade' : undefined,
    colors: String(Math.max(LIMITS.colors.min, colors.length)),
    board: gridOf(board)
      .rows.map((row) => row.map(signOf).join(''))
      .join('/'),
  };
}
