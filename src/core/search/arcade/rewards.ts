import { joinRuns, rewardOf } from '../../arcade';
import { colOf, LIMITS, PRISM, rowOf, type Cell, type Run } from '../../engine';
import { cellOf, highestOf, nonzero, PAD } from '../packed';
import { COLORLESS, kindOf, LOCK, type Layers } from './layers';

/** An earned special, as the two fields to write once its cell is cleared. */
export interface Earned {
  readonly x: number;
  readonly shift: number;
  readonly color: number;
  readonly kind: number;
}

/** Per column, the cells in which three equal gems start, going up or to the right. */
const upward = new Int32Array(LIMITS.cols.max + 2 * PAD);
const rightward = new Int32Array(LIMITS.cols.max + 2 * PAD);

const NOTHING: readonly Earned[] = [];

/** What the matches earn. Most are plain threes, which the masks alone can tell. */
export function earnings(board: Layers, swapped: readonly Cell[]): readonly Earned[] {
  const { cols, columns } = board;
  let overlap = 0;
  for (let x = PAD; x < cols + PAD; x++) {
    const column = columns[x];
    const gems = nonzero(column);
    const up = gems & ~nonzero((column ^ (column >>> 3)) | (column ^ (column >>> 6)));
    const right = gems & ~nonzero((column ^ columns[x + 1]) | (column ^ columns[x + 2]));
    const crossing = (up | (up << 3) | (up << 6)) & (right | rightward[x - 1] | rightward[x - 2]);
    overlap |= crossing | (up & (up >>> 3)) | (right & rightward[x - 1]);
    upward[x] = up;
    rightward[x] = right;
  }
  if (overlap === 0) return NOTHING;

  const earned: Earned[] = [];
  for (const runs of joinRuns(listRuns(board))) {
    const reward = rewardOf(runs, swapped);
    if (!reward || runs.some((run) => holdsLock(board, run))) continue;
    const { special, cell } = reward;
    const [x, shift] = [xOf(board, cell), shiftOf(board, cell)];
    earned.push(
      special === 'prism'
        ? { x, shift, color: 0, kind: COLORLESS[PRISM] }
        : { x, shift, color: (columns[x] >>> shift) & 7, kind: kindOf(special) },
    );
  }
  return earned;
}

/** In the scan's order: rows from the top, then columns from the left. */
function listRuns(board: Layers): Run[] {
  const inRows: Run[] = [];
  const inColumns: Run[] = [];
  for (let x = PAD; x < board.cols + PAD; x++) {
    for (let left = rightward[x] & ~rightward[x - 1]; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const cell = cellOf(board, x, highestOf(bit));
      const run = [cell, cell + 1];
      for (let n = 0; x + n < board.cols + PAD && rightward[x + n] & bit; n++)
        run.push(cell + n + 2);
      inRows.push(run);
    }
    for (let left = upward[x] & ~(upward[x] >>> 3); left !== 0; left ^= 1 << highestOf(left)) {
      const cell = cellOf(board, x, highestOf(left));
      const run = [cell - 2 * board.cols, cell - board.cols];
      for (let bit = 1 << highestOf(left); upward[x] & bit; bit >>>= 3) {
        run.push(run[run.length - 1] + board.cols);
      }
      inColumns.push(run);
    }
  }
  if (inRows.length > 1) inRows.sort((a, b) => a[0] - b[0]);
  return inRows.concat(inColumns);
}

const holdsLock = (board: Layers, run: Run): boolean =>
  run.some((cell) => ((board.kinds[xOf(board, cell)] >>> shiftOf(board, cell)) & 7) === LOCK);

export const xOf = (board: Layers, cell: Cell): number => colOf(board, cell) + PAD;

export const shiftOf = (board: Layers, cell: Cell): number =>
  3 * (board.rows - 1 - rowOf(board, cell));
