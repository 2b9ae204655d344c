import { HOLE, range, withGems } from './board';
import type { Board, Cell, Cells, Gem, Gems } from './board';
import { gridOf } from './grid';
import { pick, type Random } from './random';
import { standsInRun } from './scan';

export interface Spawn {
  readonly cell: Cell;
  readonly gem: Gem;
}

export interface Fill {
  readonly board: Board;
  readonly spawns: readonly Spawn[];
}

/** The holes in the order that they are filled:
 *  column by column from the left, lowest first. */
export function holesOf(board: Board): Cell[] {
  const holes: Cell[] = [];
  for (const column of gridOf(board).columns) {
    for (let row = board.rows - 1; row >= 0; row--) {
      if (board.gems[column[row]] === HOLE) holes.push(column[row]);
    }
  }
  return holes;
}

/** Each hole gets one of the dealer's gems. */
export function fill(board: Board, dealt: Gems): Fill {
  const gems = board.gems.slice();
  const holes = holesOf(board);
  for (let i = 0; i < holes.length; i++) {
    gems[holes[i]] = dealt[i];
  }
  return filledAt(holes, withGems(board, gems));
}

/** The full board, and a list of its new gems to animate. */
function filledAt(holes: Cells, board: Board): Fill {
  const spawns = holes.map((cell) => ({ cell, gem: board.gems[cell] }));
  return { board, spawns };
}

/** Picks gems that make no run. In any hole at most
 *  three colors would, so there is always one left. */
export function quietGems(board: Board, random: Random): Gem[] {
  const gems = board.gems.slice();
  const tried = withGems(board, gems);
  return holesOf(board).map((cell) => {
    const free = range(board.colors).filter((color) => {
      gems[cell] = color;
      return !standsInRun(tried, cell);
    });
    gems[cell] = pick(free, random);
    return gems[cell];
  });
}
