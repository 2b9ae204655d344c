import { fill, GAP, scan, type Cell, type Random } from '../engine';
import { asArcade, type ArcadeBoard } from './board';
import { colorings, isPlayable, linesOfThree } from './coloring';
import { quietGems } from './quiet';

/** Why no game can start from a layout. */
export type LayoutFault =
  | { readonly kind: 'jelly' | 'run'; readonly cell: Cell }
  | { readonly kind: 'dead' };

const TRIES = 200;

/** Fills a layout's holes in place, until there is a swap and no run. */
export function startingBoard(
  layout: ArcadeBoard,
  random: Random,
): ArcadeBoard {
  for (let tries = 0; tries < TRIES; tries++) {
    const board = asArcade(fill(layout, quietGems(layout, random)).board);
    if (isPlayable(board)) return board;
  }
  // A layout that works for one seed must work for all, however unlucky.
  for (const board of colorings(layout)) return board;
  throw new RangeError('No game can start from this layout.');
}

export function layoutFault(layout: ArcadeBoard): LayoutFault | null {
  const covered = linesOfThree(layout)
    .filter((line) => line.every((cell) => layout.gems[cell] !== GAP))
    .flat();
  const stranded = layout.jelly.findIndex(
    (layers, cell) => layers > 0 && !covered.includes(cell),
  );
  if (stranded >= 0) return { kind: 'jelly', cell: stranded };

  const [run] = scan(layout).runs;
  if (run) return { kind: 'run', cell: run[0] };
  return colorings(layout).next().done ? { kind: 'dead' } : null;
}
