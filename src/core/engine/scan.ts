import { colOf, rowOf, type Board, type Cell } from './board';
import { gridOf, type Line } from './grid';

/** Equal gems side by side, in one row or one column. */
export type Run = readonly Cell[];

export interface Scan {
  readonly runs: readonly Run[];
  /** One flag per cell, so a gem that two runs share counts once. */
  readonly flags: readonly boolean[];
}

/** Finds matches: runs of three or more
 *  alike, in any row or column. */
export function scan(board: Board): Scan {
  const runs: Run[] = [];
  for (const line of gridOf(board).lines) {
    let count = 0;
    for (let i = 0; i < line.length; i++) {
      count += 1;
      if (nextIsAlike(board, line, i)) continue;
      if (count >= 3) {
        runs.push(line.slice(i + 1 - count, i + 1));
      }
      count = 0;
    }
  }
  return { runs, flags: flagsOf(board, runs) };
}

/** Whether the line goes on with the same color.
 *  A number below 0, such as a hole, has no color. */
export function nextIsAlike(board: Board, line: Line, i: number): boolean {
  if (i + 1 === line.length) return false;
  const gem = board.gems[line[i]];
  return gem >= 0 && gem === board.gems[line[i + 1]];
}

/** One true or false per cell: is it in a run? */
export function flagsOf(board: Board, runs: readonly Run[]): boolean[] {
  const flags = board.gems.map(() => false);
  for (const run of runs) {
    for (const cell of run) flags[cell] = true;
  }
  return flags;
}

/** Whether this gem is one of three alike in a line. */
export function standsInRun(board: Board, cell: Cell): boolean {
  const col = colOf(board, cell);
  const row = rowOf(board, cell);
  const across =
    alike(board, cell, -1, col) +
    alike(board, cell, 1, board.cols - 1 - col);
  const down =
    alike(board, cell, -board.cols, row) +
    alike(board, cell, board.cols, board.rows - 1 - row);
  return board.gems[cell] >= 0 && (across >= 2 || down >= 2);
}

/** How many equal gems follow a cell, stride by stride, with room for so many before the edge. */
function alike(
  { gems }: Board,
  cell: Cell,
  stride: number,
  room: number,
): number {
  let count = 0;
  while (count < room && gems[cell + stride * (count + 1)] === gems[cell])
    count += 1;
  return count;
}

/** The cells whose flag is true. */
export function flaggedCells(flags: readonly boolean[]): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < flags.length; cell++)
    if (flags[cell]) cells.push(cell);
  return cells;
}
