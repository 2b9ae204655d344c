import { CRATE, HOLE, isPiece, STONE } from '../engine';
import type { Cell, Hit } from '../engine';
import type { ArcadeBoard } from './board';

export interface Strike {
  readonly board: ArcadeBoard;
  readonly hits: readonly Hit[];
}

/** Every hit lands at once, and no cell is hit twice. */
export function strike(
  board: ArcadeBoard,
  waves: ReadonlyMap<Cell, number>,
): Strike {
  const gems = board.gems.slice();
  const marks = board.marks.slice();
  const jelly = board.jelly.slice();
  const hits: Hit[] = [];
  for (const [cell, wave] of waves) {
    const effect = effectOn(board, cell);
    if (!effect) continue;
    marks[cell] = 'plain';
    if (effect === 'cracked') gems[cell] = CRATE;
    if (effect === 'cleared' || effect === 'broken') gems[cell] = HOLE;
    const tookJelly = effect === 'cleared' && jelly[cell] > 0;
    if (tookJelly) jelly[cell] -= 1;
    hits.push({ cell, effect, wave, tookJelly });
  }
  return { board: { ...board, gems, marks, jelly }, hits };
}

/** A lock takes the hit for its gem. A gap or a hole feels nothing. */
function effectOn(board: ArcadeBoard, cell: Cell): Hit['effect'] | null {
  if (board.marks[cell] === 'lock') return 'unlocked';
  if (board.gems[cell] === STONE) return 'cracked';
  if (board.gems[cell] === CRATE) return 'broken';
  return isPiece(board.gems[cell]) ? 'cleared' : null;
}
