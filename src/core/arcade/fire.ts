import { MARKS, range } from '../engine';
import type { Cell, Combination, Firing, Gem } from '../engine';
import { areaOf, cellsOfColor } from './areas';
import { specialAt, type ArcadeBoard } from './board';

export interface Chain {
  readonly firings: readonly Firing[];
  /** Each cell that is hit, and the first wave to reach it. */
  readonly waves: ReadonlyMap<Cell, number>;
}

/** A special that is hit fires, and hits more, until nothing new is hit. */
export function fire(
  board: ArcadeBoard,
  firstHits: readonly Cell[],
  combination?: Combination,
): Chain {
  const firings: Firing[] = [];
  const waves = new Map<Cell, number>();
  for (const cell of firstHits) waves.set(cell, 0);
  let colors: Gem[] | undefined;

  // The loop also visits the cells that are added while it runs.
  for (const [source, hitIn] of waves) {
    const special = specialAt(board, source);
    if (!special || combination?.spent.includes(source)) continue;
    const wave = hitIn + 1;
    let cells: Cell[] = [];
    let color: Gem | undefined;
    if (special === 'prism') {
      colors ??= commonestFirst(board, combination?.color);
      color = colors.shift();
      if (color !== undefined) cells = cellsOfColor(board, color);
    } else {
      cells = areaOf(board, [source], MARKS[special].area);
    }
    firings.push({ source, special, wave, cells, color });
    for (const cell of cells) if (!waves.has(cell)) waves.set(cell, wave);
  }
  return { firings, waves };
}

/** The colors that prisms take in turn. A tie goes to the first met. */
function commonestFirst(board: ArcadeBoard, taken?: Gem): Gem[] {
  return range(board.colors)
    .map((color) => ({ color, cells: cellsOfColor(board, color) }))
    .filter(({ color, cells }) => color !== taken && cells.length > 0)
    .sort(
      (a, b) => b.cells.length - a.cells.length || a.cells[0] - b.cells[0],
    )
    .map(({ color }) => color);
}
