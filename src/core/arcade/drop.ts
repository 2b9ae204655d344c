import { HOLE, gridOf, type Cell, type Fall } from '../engine';
import { isLoose, type ArcadeBoard } from './board';

export interface Drop {
  readonly board: ArcadeBoard;
  readonly falls: readonly Fall[];
}

/** Loose pieces sink to the lowest holes, behind all that is fixed. */
export function drop(board: ArcadeBoard): Drop {
  const gems = board.gems.slice();
  const marks = board.marks.slice();
  const falls: Fall[] = [];
  for (const column of gridOf(board).columns) {
    const holes: Cell[] = [];
    for (let row = board.rows - 1; row >= 0; row--) {
      const from = column[row];
      const to = isLoose(board, from) ? holes.shift() : undefined;
      if (to !== undefined) {
        gems[to] = gems[from];
        marks[to] = marks[from];
        gems[from] = HOLE;
        marks[from] = 'plain';
        falls.push({ from, to });
      }
      if (gems[from] === HOLE) holes.push(from);
    }
  }
  return { board: { ...board, gems, marks }, falls };
}
