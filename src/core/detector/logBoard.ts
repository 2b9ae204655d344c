import { cellBeside, colOf, GAP, gridOf, HOLE, range, rowOf, scan, STONE } from '../engine';
import { standsInRun, withGems } from '../engine';
import type { Board, Cell, Cells, Gem, Gems, HoleView, Size, Swap } from '../engine';
import { InputError, orRefusal, quoted } from '../formats';

// A board of another game. It can be larger than ours, and have more colors, so the searches'
// packed boards cannot hold it.

export const LOG_BOARD = { side: { min: 5, max: 12 }, colors: 10 };

/** Any piece that is not a plain gem. Like a stone, it matches nothing. */
export const OTHER: Gem = STONE;

const SIGNS: Readonly<Record<string, Gem>> = { '.': HOLE, '?': OTHER, _: GAP };

export const logSign = (gem: Gem): string =>
  gem >= 0 ? String(gem) : (Object.keys(SIGNS).find((sign) => SIGNS[sign] === gem) ?? '?');

export function logBoardText(board: Board): string {
  return gridOf(board)
    .rows.map((row) => row.map((cell) => logSign(board.gems[cell])).join(''))
    .join('/');
}

/** One character for each cell. Rows end at a slash or a line's end. */
export function parseLogBoard(text: string, colors: number = LOG_BOARD.colors): Board {
  const rows = text
    .replace(/[ ,\t]/g, '')
    .split(/[/\r\n]+/)
    .filter(Boolean);
  const cells = rows.join('');
  const [stray] = new RegExp(`[^0-${colors - 1}.?_]`, 'u').exec(cells) ?? [];
  if (stray) {
    throw new InputError(
      `${quoted(stray)} is not a color. Use 0 to ${colors - 1}, ? for another piece, or _ for a gap.`,
    );
  }
  const cols = rows.at(0)?.length ?? 0;
  const odd = rows.findIndex((row) => row.length !== cols);
  if (odd >= 0)
    throw new InputError(
      `Its row ${odd + 1} has ${rows[odd].length} cells, and its first ${cols}.`,
    );
  const { min, max } = LOG_BOARD.side;
  if (Math.min(cols, rows.length) < min || Math.max(cols, rows.length) > max) {
    throw new InputError(
      `A board has ${min} to ${max} rows and columns, but this is ${cols} × ${rows.length}.`,
    );
  }
  const gems = [...cells].map((cell) => SIGNS[cell] ?? Number(cell));
  return { cols, rows: rows.length, colors, gems };
}

/** Puts where it happened in front of a refusal. */
export function withErrorPrefix<T>(where: string, read: () => T): T {
  const result = orRefusal(read);
  if (result instanceof InputError) throw new InputError(where + result.message);
  return result;
}

export const isSameSize = (a: Size, b: Size): boolean => a.cols === b.cols && a.rows === b.rows;

export const isSameBoard = (a: Board, b: Board): boolean =>
  isSameSize(a, b) && a.gems.every((gem, cell) => gem === b.gems[cell]);

export const colorsOn = ({ gems }: Board): Gems =>
  range(LOG_BOARD.colors).filter((color) => gems.includes(color));

/** How many gems of each color a board holds. */
export function countColors({ gems }: Board): number[] {
  const counts = Array<number>(LOG_BOARD.colors).fill(0);
  for (let cell = 0; cell < gems.length; cell++) if (gems[cell] >= 0) counts[gems[cell]] += 1;
  return counts;
}

export const stepsBetween = (size: Size, a: Cell, b: Cell): number =>
  Math.abs(colOf(size, a) - colOf(size, b)) + Math.abs(rowOf(size, a) - rowOf(size, b));

/** Clears the runs, and lets what was above them fall, past any gap. */
export function clearAndDrop(board: Board): Board {
  const { flags } = scan(board);
  const gems = board.gems.slice();
  for (const column of gridOf(board).columns) {
    const cells = column.filter((cell) => board.gems[cell] !== GAP);
    const kept = cells.filter((cell) => !flags[cell]);
    const holes = cells.length - kept.length;
    cells.forEach((cell, i) => (gems[cell] = i < holes ? HOLE : board.gems[kept[i - holes]]));
  }
  return withGems(board, gems);
}

/** Whether any of these gems is one of four alike in a 2 × 2 square, which some games clear. */
export function hasSquareAt(board: Board, cells: Cells): boolean {
  return cells.some((cell) => {
    const isAlike = (across: number, down: number): boolean =>
      board.gems[cellBeside(board, cell, across, down) ?? -1] === board.gems[cell];
    const isCorner = (across: number): boolean =>
      isAlike(across, 0) && [-1, 1].some((down) => isAlike(0, down) && isAlike(across, down));
    return board.gems[cell] >= 0 && (isCorner(-1) || isCorner(1));
  });
}

/**
 * What each color would do in a hole, wherever that is. `moves` counts only the legal swaps that the
 * gem adds, since no suspect cares about more than the difference between colors.
 */
export function viewOfHole(board: Board, hole: Cell, palette: Gems): HoleView {
  const gems = board.gems.slice();
  const tried = withGems(board, gems);
  const { cross, pairs } = surroundingsOf(board, hole);
  const countMatched = (): number => cross.filter((cell) => standsInRun(tried, cell)).length;

  function isLegal([a, b]: Swap): boolean {
    const first = gems[a];
    const second = gems[b];
    if (first < 0 || second < 0 || first === second) return false;
    gems[a] = second;
    gems[b] = first;
    const legal = standsInRun(tried, a) || standsInRun(tried, b);
    gems[a] = first;
    gems[b] = second;
    return legal;
  }

  const [matched, illegal] = [countMatched(), pairs.filter((pair) => !isLegal(pair))];
  const view = { gain: [] as number[], moves: [] as number[] };
  for (const color of palette) {
    gems[hole] = color;
    view.gain.push(standsInRun(tried, hole) ? countMatched() - matched : 0);
    const added = illegal.filter(
      (pair) => (gems[pair[0]] === color || gems[pair[1]] === color) && isLegal(pair),
    );
    view.moves.push(added.length);
  }
  return view;
}

interface Surroundings {
  /** The cells that can be in a run of three with a given one. */
  readonly cross: Cells;
  /** The swaps that move a gem into one of those. */
  readonly pairs: readonly Swap[];
}

const surroundings = new Map<string, Surroundings>();

function surroundingsOf(size: Size, cell: Cell): Surroundings {
  const key = `${size.cols} ${size.rows} ${cell}`;
  const known = surroundings.get(key);
  if (known) return known;
  const { rows, columns, pairs } = gridOf(size);
  const cross = [...new Set([...rows[rowOf(size, cell)], ...columns[colOf(size, cell)]])].filter(
    (other) => stepsBetween(size, cell, other) <= 2,
  );
  const found = { cross, pairs: pairs.filter((pair) => pair.some((end) => cross.includes(end))) };
  surroundings.set(key, found);
  return found;
}
