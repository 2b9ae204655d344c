import { HOLE, holesOf, gridOf, range, scan } from '../engine';
import type { Cell, Gem, Size } from '../engine';
import { isLoose, type ArcadeBoard } from './board';
import { colorsWithoutRun } from './quiet';
import { isDead } from './swap';

export const isPlayable = (board: ArcadeBoard): boolean =>
  scan(board).runs.length === 0 && !isDead(board);

/**
 * Ways to fill a board's holes that leave a legal swap and no run. Each
 * plants one swap, and colors the rest around it. No chance is involved,
 * so whether there is a way depends on the board alone.
 *
 * `stock` says how many gems of each color it should use, if it can.
 */
export function* colorings(
  board: ArcadeBoard,
  stock: readonly number[] = range(board.colors).map(() => 0),
): Generator<ArcadeBoard> {
  const colors = range(board.colors).sort((a, b) => stock[b] - stock[a]);
  // The holes may need no swap planted in them.
  const unplanted = colorHoles(board, [], 0, stock);
  if (unplanted) yield unplanted;
  for (const color of colors) {
    for (const cells of nearRuns(board)) {
      const open = cells.filter((cell) => board.gems[cell] !== color);
      if (open.some((cell) => board.gems[cell] !== HOLE)) continue;
      const colored = colorHoles(board, open, color, stock);
      if (colored) yield colored;
    }
  }
}

/** Gives the planted holes one color, and each other what is most left. */
function colorHoles(
  board: ArcadeBoard,
  planted: readonly Cell[],
  plantedColor: Gem,
  stock: readonly number[],
): ArcadeBoard | null {
  const gems = board.gems.slice();
  const colored = { ...board, gems };
  const left = stock.slice();
  for (const cell of planted) gems[cell] = plantedColor;
  left[plantedColor] -= planted.length;
  for (const cell of holesOf(colored)) {
    const free = colorsWithoutRun(colored, cell);
    if (free.length === 0) return null;
    gems[cell] = free.reduce((a, b) => (left[b] > left[a] ? b : a));
    left[gems[cell]] -= 1;
  }
  return isPlayable(colored) ? colored : null;
}

/** Every three cells that one swap would bring into a line. */
function* nearRuns(board: ArcadeBoard): Generator<Cell[]> {
  const lines = linesOfThree(board);
  for (const pair of gridOf(board).pairs) {
    if (!pair.every((cell) => canMove(board, cell))) continue;
    for (const [from, to] of [pair, pair.toReversed()]) {
      for (const line of lines) {
        if (!line.includes(to) || line.includes(from)) continue;
        yield line.map((cell) => (cell === to ? from : cell));
      }
    }
  }
}

const canMove = (board: ArcadeBoard, cell: Cell): boolean =>
  board.gems[cell] === HOLE || isLoose(board, cell);

/** Every three cells side by side, in a row or a column. */
export function linesOfThree(size: Size): Cell[][] {
  return gridOf(size).lines.flatMap((line) =>
    range(line.length - 2).map((at) => line.slice(at, at + 3)),
  );
}
