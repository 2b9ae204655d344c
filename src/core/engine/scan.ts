import { colOf, HOLE, rowOf, type Board, type Cell } from './board';
import { layoutOf, type Line } from './layout';

/** Equal gems side by side, in one row or one column. */
export type Run = readonly Cell[];

export interface Scan {
  readonly runs: readonly Run[];
  /** One flag per cell, so a gem that two runs share counts once. */
  readonly flags: readonly boolean[];
}

/** Walks along one line, counting equal gems. Three or more are a run. */
export function scanLine({ gems }: Board, line: Line, shortest = 3): Run[] {
  const runs: Run[] = [];
  let count = 0;
  for (let i = 0; i < line.length; i++) {
    count += 1;
    const gem = gems[line[i]];
    const goesOn = i + 1 < line.length && gems[line[i + 1]] === gem;
    if (goesOn) continue;
    if (count >= shortest && gem !== HOLE) {
      runs.push(line.slice(i + 1 - count, i + 1));
    }
    count = 0;
  }
  return runs;
}

/** Flags every gem in a run: rows first, then columns. */
export function scan(board: Board): Scan {
  const runs: Run[] = [];
  const flags = board.gems.map(() => false);
  for (const line of layoutOf(board).lines) {
    for (const run of scanLine(board, line)) {
      runs.push(run);
      for (const cell of run) flags[cell] = true;
    }
  }
  return { runs, flags };
}

/** The same question for one gem: is it one of three in a line? */
export function standsInRun(board: Board, cell: Cell): boolean {
  const col = colOf(board, cell);
  const row = rowOf(board, cell);
  const across =
    alike(board, cell, -1, col) +
    alike(board, cell, 1, board.cols - 1 - col);
  const down =
    alike(board, cell, -board.cols, row) +
    alike(board, cell, board.cols, board.rows - 1 - row);
  return board.gems[cell] !== HOLE && (across >= 2 || down >= 2);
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

export function flaggedCells(flags: readonly boolean[]): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < flags.length; cell++)
    if (flags[cell]) cells.push(cell);
  return cells;
}
