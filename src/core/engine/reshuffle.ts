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

/** When no swap works: mixes the same gems until one
 *  does, with no run to score for free. */
export function reshuffle(board: Board, random: Random): Reshuffle {
  for (let tries = 0; tries < 60; tries++) {
    const mixed = mix(board, random);
    if (isPlayable(mixed.board)) return mixed;
  }
  return layOut(board, random); // luck did not do it
}

/** The same gems, in a random order. */
function mix(board: Board, random: Random): Reshuffle {
  const sources = shuffled(range(board.gems.length), random);
  return { board: rearranged(board, sources), sources, recolored: [] };
}

/** With few colors a lucky mix is rare, so this one is built. */
function layOut(dead: Board, random: Random): Reshuffle {
  const { board, sources } = arrange(dead, random);
  const recolored = range(board.gems.length).filter(
    (cell) => board.gems[cell] !== dead.gems[sources[cell]],
  );
  return { board, sources, recolored };
}
