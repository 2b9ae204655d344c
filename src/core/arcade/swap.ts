import { isLegal as makesRun, gridOf, type Swap } from '../engine';
import { isLoose, specialAt, type ArcadeBoard } from './board';

/** Two pieces trade places, and their marks go with them. */
export function swap(board: ArcadeBoard, [a, b]: Swap): ArcadeBoard {
  const gems = board.gems.slice();
  const marks = board.marks.slice();
  gems[a] = board.gems[b];
  gems[b] = board.gems[a];
  marks[a] = board.marks[b];
  marks[b] = board.marks[a];
  return { ...board, gems, marks };
}

/** A prism combines with any piece, and a special with any other. */
export function isCombination(board: ArcadeBoard, [a, b]: Swap): boolean {
  const first = specialAt(board, a);
  const second = specialAt(board, b);
  if (first === 'prism' || second === 'prism') return true;
  return first !== null && second !== null;
}

/** Two loose pieces may swap if they combine, or as classic gems may. */
export function isLegal(board: ArcadeBoard, pair: Swap): boolean {
  const [a, b] = pair;
  if (!isLoose(board, a) || !isLoose(board, b)) return false;
  return isCombination(board, pair) || makesRun(board, pair);
}

export function legalSwaps(board: ArcadeBoard): Swap[] {
  return gridOf(board).pairs.filter((pair) => isLegal(board, pair));
}

/** A board is dead when no swap is legal. */
export function isDead(board: ArcadeBoard): boolean {
  return !gridOf(board).pairs.some((pair) => isLegal(board, pair));
}
