import { colOf, isSpecialMark, MARKS, PRISM, rowOf } from '../engine';
import type { Area, Cell, Combination, Mark, Swap } from '../engine';
import { areaOf, cellsOfColor } from './areas';
import { everyCell, isPlainGem, type ArcadeBoard } from './board';

/** Two specials swapped together, by how many of them are blasts. */
export const PAIRINGS = [
  { name: 'stripe-stripe', area: (x, y) => x === 0 || y === 0 },
  { name: 'stripe-blast', area: (x, y) => x <= 1 || y <= 1 },
  { name: 'blast-blast', area: (x, y) => x <= 2 && y <= 2 },
] as const satisfies { name: string; area: Area }[];

export const countsAsBlast = (mark: Mark): boolean =>
  isSpecialMark(mark) && MARKS[mark].combinesAs === 'blast';

/** What two pieces hit, once they have been swapped with each other. */
export function combine(board: ArcadeBoard, pair: Swap): Combination {
  const prisms = pair.filter((cell) => board.gems[cell] === PRISM);
  if (prisms.length === 1) return prismAndGem(board, pair, prisms[0]);

  const both = { pair, spent: pair, converted: [] };
  if (prisms.length === 2) {
    return { ...both, name: 'prism-prism', cells: everyCell(board) };
  }
  const blasts = pair.filter((cell) => countsAsBlast(board.marks[cell]));
  const { name, area } = PAIRINGS[blasts.length];
  return { ...both, name, cells: areaOf(board, pair, area) };
}

/** A prism hits a whole color, and hands on a stripe or a blast to it. */
function prismAndGem(
  board: ArcadeBoard,
  pair: Swap,
  prism: Cell,
): Combination {
  const partner = pair[0] === prism ? pair[1] : pair[0];
  const color = board.gems[partner];
  const alike = cellsOfColor(board, color);
  const hits = { pair, color, cells: [prism, ...alike], spent: [prism] };
  if (board.marks[partner] === 'plain') {
    return { ...hits, name: 'prism-gem', converted: [] };
  }
  const isBlast = countsAsBlast(board.marks[partner]);
  const name = isBlast ? 'prism-blast' : 'prism-stripe';
  const converted = alike
    .filter((cell) => isPlainGem(board, cell))
    .map((cell) => ({ cell, mark: handedOn(board, cell, isBlast) }));
  return { ...hits, name, converted };
}

/** New stripes take turns, like the squares of a chessboard. */
function handedOn(board: ArcadeBoard, cell: Cell, isBlast: boolean): Mark {
  if (isBlast) return 'blast';
  const isEven = (colOf(board, cell) + rowOf(board, cell)) % 2 === 0;
  return isEven ? 'across' : 'down';
}

/** The board with the marks that a combination hands on. */
export function convert(
  board: ArcadeBoard,
  { converted }: Combination,
): ArcadeBoard {
  const marks = board.marks.slice();
  for (const { cell, mark } of converted) marks[cell] = mark;
  return { ...board, marks };
}
