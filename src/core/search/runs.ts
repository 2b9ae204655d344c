import { LIMITS } from '../engine';
import { countOf, highestOf, nonzero, PAD, type Packed } from './packed';

/** One mask per column, from the last scan. Shared, because a search scans millions of times. */
export const inRuns = new Int32Array(LIMITS.cols.max + 2 * PAD);

/** How many gems stand in runs. Equal gems are those whose XOR is 0. */
export function countMatched({ cols, columns }: Packed): number {
  let count = 0;
  let startedOneBack = 0;
  let startedTwoBack = 0;
  for (let x = PAD; x < cols + PAD; x++) {
    const column = columns[x];
    const gems = nonzero(column);
    const upward = gems & ~nonzero((column ^ (column >>> 3)) | (column ^ (column >>> 6)));
    const rightward = gems & ~nonzero((column ^ columns[x + 1]) | (column ^ columns[x + 2]));
    const mask =
      upward | (upward << 3) | (upward << 6) | rightward | startedOneBack | startedTwoBack;
    startedTwoBack = startedOneBack;
    startedOneBack = rightward;
    inRuns[x] = mask;
    count += countOf(mask);
  }
  return count;
}

/** Clears the runs of a dropped board, drops what was above them, and says how many went. */
export function clearAndDrop(board: Packed): number {
  const count = countMatched(board);
  if (count === 0) return 0;
  const { cols, columns } = board;
  for (let x = PAD; x < cols + PAD; x++) {
    for (let mask = inRuns[x]; mask !== 0;) {
      const bit = 1 << highestOf(mask);
      columns[x] = (columns[x] & (bit - 1)) | ((columns[x] >>> 3) & -bit);
      mask ^= bit;
    }
  }
  return count;
}
