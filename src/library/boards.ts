import { LIMITS } from '../core/engine';
import { makeBoardText } from '../core/formats';
import * as cells from '../core/formats/cells';
import { warnOfIgnored, whole } from './options.js';
import { rulesOf } from './rules.js';
import type { Board, BoardOptions, Swap } from './types.js';

/** Reads rows of digits, split by `/` or by lines, with a dot for a hole. */
export function parseBoard(text: string, options: BoardOptions = {}): Board {
  const { ruleset, colors, ...rest } = options;
  warnOfIgnored(rest);
  if (colors !== undefined) whole('colors', colors, LIMITS.colors);
  return rulesOf({ ruleset }).parseBoard(text, colors);
}

/** The text that `parseBoard` reads, with `between` after each row but the last. */
export const boardText = (board: Board, between = '/'): string => makeBoardText(board, between);

/** The upper or left cell of each comes first. */
export const legalSwaps = (board: Board): Swap[] =>
  rulesOf(board)
    .legalSwaps(board)
    .map(([a, b]) => [a, b]);

/** Reads a swap such as `c4-d4`, where `a1` is the top left. */
export const parseSwap = (board: Board, name: string): Swap => cells.parseSwap(board, name);

export const swapName = (board: Board, swap: Swap): string => cells.swapName(board, swap);
