import { PRISM, type Forged, type Match } from '../engine';
import type { ArcadeBoard } from './board';

export interface Forge {
  readonly board: ArcadeBoard;
  readonly forged: readonly Forged[];
}

/** Each earned special takes its cell, whose gem has just been cleared. */
export function forge(
  board: ArcadeBoard,
  matches: readonly Match[],
): Forge {
  const gems = board.gems.slice();
  const marks = board.marks.slice();
  const forged: Forged[] = [];
  for (const { reward, color, cells } of matches) {
    if (!reward) continue;
    const { cell, special } = reward;
    gems[cell] = special === 'prism' ? PRISM : color;
    marks[cell] = special === 'prism' ? 'plain' : special;
    forged.push({ cell, gem: gems[cell], mark: marks[cell], from: cells });
  }
  return { board: { ...board, gems, marks }, forged };
}
