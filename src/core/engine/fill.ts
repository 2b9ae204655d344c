import {
  HOLE,
  range,
  withGems,
  type Board,
  type Cell,
  type Gem,
} from './board';
import { layoutOf } from './layout';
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

/** The filling order: column by column from the left, lowest hole first. */
export function holesOf(board: Board): Cell[] {
  const holes: Cell[] = [];
  for (const column of layoutOf(board).columns) {
    for (let row = board.rows - 1; row >= 0; row--) {
      if (board.gems[column[row]] === HOLE) holes.push(column[row]);
    }
  }
  return holes;
}

/** Puts the dealt gems into the holes, in filling order. */
export function fill(board: Board, dealt: readonly Gem[]): Fill {
  const gems = board.gems.slice();
  const spawns = holesOf(board).map((cell, i) => {
    gems[cell] = dealt[i];
    return { cell, gem: dealt[i] };
  });
  return { board: withGems(board, gems), spawns };
}

/** Picks gems that make no run. At most three colors do, so one is free. */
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
