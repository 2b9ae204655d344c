import { HOLE, range, shuffled } from '../engine';
import type { Cell, Random, Reshuffle } from '../engine';
import { everyCell, isPlainGem, type ArcadeBoard } from './board';
import { colorings, isPlayable } from './coloring';

const SHUFFLES = 60;
const COLORINGS = 40;

/** Moves only loose plain gems. Null if no colors of theirs would do. */
export function reshuffle(
  dead: ArcadeBoard,
  random: Random,
): Reshuffle | null {
  const built = buildReshuffle(dead);
  if (!built) return null;
  const movable = plainCells(dead);
  for (let tries = 0; tries < SHUFFLES; tries++) {
    const sources = everyCell(dead);
    shuffled(movable, random).forEach((from, i) => {
      sources[movable[i]] = from;
    });
    const board = { ...dead, gems: sources.map((at) => dead.gems[at]) };
    if (isPlayable(board)) return { board, sources, recolored: [] };
  }
  return built;
}

/** Without luck: of a few colorings, the one that recolors fewest gems. */
export function buildReshuffle(dead: ArcadeBoard): Reshuffle | null {
  const stock = range(dead.colors).map(() => 0);
  const gems = dead.gems.slice();
  for (const cell of plainCells(dead)) {
    stock[gems[cell]] += 1;
    gems[cell] = HOLE;
  }
  let best: Reshuffle | null = null;
  let tried = 0;
  for (const board of colorings({ ...dead, gems }, stock)) {
    const next = trace(dead, board);
    if (!best || next.recolored.length < best.recolored.length) best = next;
    if (best.recolored.length === 0 || ++tried === COLORINGS) break;
  }
  return best;
}

/** Finds an old gem for each cell, of the right color while one is left. */
function trace(dead: ArcadeBoard, board: ArcadeBoard): Reshuffle {
  const sources = everyCell(dead);
  const spare = plainCells(dead);
  const recolored: Cell[] = [];
  for (const cell of plainCells(dead)) {
    const at = spare.findIndex(
      (old) => dead.gems[old] === board.gems[cell],
    );
    if (at < 0) recolored.push(cell);
    else [sources[cell]] = spare.splice(at, 1);
  }
  recolored.forEach((cell, i) => (sources[cell] = spare[i]));
  return { board, sources, recolored };
}

const plainCells = (board: ArcadeBoard): Cell[] =>
  everyCell(board).filter((cell) => isPlainGem(board, cell));
