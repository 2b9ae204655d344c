import type { Swap } from '../../engine';
import { countOf, nonzero, PAD } from '../packed';
import { GoalTracker } from '../goalTracker';
import { countMatched } from '../runs';
import { NO_LINK } from '../searchBoard';
import { findHits, hit } from './hits';
import { fixed, loose, type Layers } from './layers';
import { earnings } from './rewards';

/** One link of a dropped board, after a swap or not. It gives how many pieces it cleared. */
export function playLink(
  board: Layers,
  swapped: Swap | null,
  combines: boolean,
  goal?: GoalTracker,
): number {
  const matched = countMatched(board);
  if (matched === 0 && !combines) return NO_LINK;
  const earned = matched > 3 ? earnings(board, swapped ?? []) : [];
  findHits(board, combines ? swapped : null);

  const { cols, columns, kinds } = board;
  let cleared = 0;
  for (let x = PAD; x < cols + PAD; x++) if (hit[x] !== 0) cleared += strike(board, x, goal);
  for (const { x, shift, color, kind } of earned) {
    columns[x] |= color << shift;
    kinds[x] |= kind << shift;
  }
  for (let x = PAD; x < cols + PAD; x++) if (hit[x] !== 0) drop(board, x);
  return cleared;
}

function strike({ columns, kinds }: Layers, x: number, goal?: GoalTracker): number {
  const kind = kinds[x];
  const cleared = hit[x] & loose(columns[x], kind);
  const held = hit[x] & fixed(columns[x], kind);
  const locks = held & nonzero(columns[x]);
  const crates = held & ~locks & kind;
  const stones = held & ~locks & (kind >>> 1);
  goal?.strike(x, columns[x], cleared, locks, crates | stones);
  columns[x] &= ~(7 * cleared);
  // A stone's kind is one more than a crate's.
  kinds[x] = (kind & ~(7 * (cleared | locks | crates))) - stones;
  return countOf(cleared);
}

function drop({ rows, columns, kinds }: Layers, x: number): void {
  const column = columns[x];
  const kind = kinds[x];
  const stays = 7 * fixed(column, kind);
  let droppedColumn = column & stays;
  let droppedKind = kind & stays;
  const falling = loose(column, kind);
  let to = 0;
  for (let from = 0; from < 3 * rows; from += 3) {
    if (((falling >>> from) & 1) === 0) continue;
    while ((stays >>> to) & 1) to += 3;
    droppedColumn |= ((column >>> from) & 7) << to;
    droppedKind |= ((kind >>> from) & 7) << to;
    to += 3;
  }
  columns[x] = droppedColumn;
  kinds[x] = droppedKind;
}
