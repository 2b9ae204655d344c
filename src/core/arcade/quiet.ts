import { holesOf, pick, range, scan, standsInRun } from '../engine';
import type { Board, Cell, Gem, Random } from '../engine';

/** Picks gems that put the fewest gems in runs: nearly always none. */
export function quietGems(board: Board, random: Random): Gem[] {
  const gems = board.gems.slice();
  const tried = { ...board, gems };
  return holesOf(board).map((cell) => {
    gems[cell] = pick(quietestColors(tried, cell), random);
    return gems[cell];
  });
}

/** Under two locked gems, every one of four colors can make a run. */
function quietestColors(board: Board, hole: Cell): Gem[] {
  const colors = range(board.colors);
  const free = colorsWithoutRun(board, hole);
  if (free.length > 0) return free;
  const inRuns = colors.map((color) => {
    const { flags } = scan({
      ...board,
      gems: board.gems.with(hole, color),
    });
    return flags.filter(Boolean).length;
  });
  return colors.filter((color) => inRuns[color] === Math.min(...inRuns));
}

export function colorsWithoutRun(board: Board, hole: Cell): Gem[] {
  const gems = board.gems.slice();
  const tried = { ...board, gems };
  return range(board.colors).filter((color) => {
    gems[hole] = color;
    return !standsInRun(tried, hole);
  });
}
