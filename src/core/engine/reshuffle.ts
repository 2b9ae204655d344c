import { arrange, isPlayable, rearranged } from './arrange';
import { range, type Board, type Cell } from './board';
import { shuffled, type Random } from './random';

export interface Reshuffle {
  readonly board: Board;
  /** For each cell, where its gem came from. */
  readonly sources: readonly Cell[];
  /** Cells whose gem had to change color, because the old gems allowed no playable board. */
  readonly recolored: readonly Cell[];
}

const SHUFFLES = 60;

/** Always a move, never a freebie: the same gems, with a swap and no run. */
export function reshuffle(dead: Board, random: Random): Reshuffle {
  const cells = range(dead.gems.length);
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const sources = shuffled(cells, random);
    const board = rearranged(dead, sources);
    if (isPlayable(board)) return { board, sources, recolored: [] };
  }
  // With few colors luck almost never does it, so build a layout.
  const { board, sources } = arrange(dead, random);
  const recolored = cells.filter((cell) => {
    return board.gems[cell] !== dead.gems[sources[cell]];
  });
  return { board, sources, recolored };
}
