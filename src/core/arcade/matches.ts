import type { Cell, Match, Reward, Run } from '../engine';
import type { ArcadeBoard } from './board';

/** Joins runs into matches, and sees what each one earns. */
export function findMatches(
  board: ArcadeBoard,
  allRuns: readonly Run[],
  swapped: readonly Cell[],
): Match[] {
  return joinRuns(allRuns).map((runs) => {
    const cells = cellsOf(runs);
    const locked = cells.some((cell) => board.marks[cell] === 'lock');
    const reward = locked ? null : rewardOf(runs, swapped);
    return { color: board.gems[cells[0]], runs, cells, locked, reward };
  });
}

/** Five in a line earn a prism, a crossing a blast, and four a stripe. */
export function rewardOf(
  runs: readonly Run[],
  swapped: readonly Cell[],
): Reward | null {
  const longest = runs.reduce((a, b) => (b.length > a.length ? b : a));
  const middle = longest[Math.floor((longest.length - 1) / 2)];
  // The special appears under the player's finger, if it can.
  const touched = swapped.find((cell) => runsAt(runs, cell) > 0);

  if (longest.length >= 5) {
    return { special: 'prism', cell: touched ?? middle };
  }
  if (runs.length > 1) {
    return { special: 'blast', cell: touched ?? firstCrossing(runs) };
  }
  if (longest.length === 4) {
    const inRow = longest[1] === longest[0] + 1;
    return { special: inRow ? 'down' : 'across', cell: touched ?? middle };
  }
  return null;
}

/** Runs that share a cell belong together. They keep the scan's order. */
export function joinRuns(runs: readonly Run[]): Run[][] {
  if (runs.length === 1) return [[runs[0]]];
  let groups: Run[][] = [];
  for (const run of runs) {
    const met = groups.filter((group) =>
      run.some((cell) => runsAt(group, cell) > 0),
    );
    const joined = runs.filter(
      (other) => other === run || met.some((one) => one.includes(other)),
    );
    groups = [...groups.filter((group) => !met.includes(group)), joined];
  }
  return groups;
}

/** In reading order, which is the order of the cells' numbers. */
function firstCrossing(runs: readonly Run[]): Cell {
  let first = Infinity;
  for (const run of runs) {
    for (const cell of run) {
      if (cell < first && runsAt(runs, cell) > 1) first = cell;
    }
  }
  return first;
}

/** Each cell once, in reading order. */
function cellsOf(runs: readonly Run[]): readonly Cell[] {
  if (runs.length === 1) return runs[0];
  return [...new Set(runs.flat())].sort((a, b) => a - b);
}

/** How many of the runs pass through a cell. */
function runsAt(runs: readonly Run[], cell: Cell): number {
  return runs.reduce((sum, run) => sum + Number(run.includes(cell)), 0);
}
