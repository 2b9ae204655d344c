import { HOLE, withGems, type Board, type Cell } from './board';
import { gridOf } from './grid';

export interface Fall {
  readonly from: Cell;
  readonly to: Cell;
}

export interface Drop {
  readonly board: Board;
  readonly falls: readonly Fall[];
}

/** Climbs each column from the bottom.
 *  A gem falls as far as there are holes below it. */
export function drop(board: Board): Drop {
  const gems = board.gems.slice();
  const falls: Fall[] = [];
  for (const column of gridOf(board).columns) {
    let holes = 0;
    for (let row = board.rows - 1; row >= 0; row--) {
      const from = column[row];
      if (gems[from] === HOLE) {
        holes += 1;
      } else if (holes > 0) {
        const to = column[row + holes];
        gems[to] = gems[from];
        gems[from] = HOLE;
        falls.push({ from, to });
      }
    }
  }
  return { board: withGems(board, gems), falls };
}
