import type { Mark } from './marks';

/** A gem is a number: its place in `COLOR_NAMES`. */
export type Gem = number;

/** A cell is a number too: 0 at the top left, counting along each row. */
export type Cell = number;

export type Cells = readonly Cell[];

export type Gems = readonly Gem[];

export type Swap = readonly [Cell, Cell];

export interface Size {
  readonly cols: number;
  readonly rows: number;
}

export const RULESET_NAMES = ['classic', 'arcade'] as const;

export type RulesetName = (typeof RULESET_NAMES)[number];

export interface Shape extends Size {
  readonly colors: number;
  /** Classic, where it is left out. */
  readonly ruleset?: RulesetName;
}

export interface Board extends Shape {
  readonly gems: readonly Gem[];
  /** Only an arcade board has these two, with one entry per cell. */
  readonly marks?: readonly Mark[];
  readonly jelly?: readonly number[];
}

export const HOLE: Gem = -1;

export const COLOR_NAMES = [
  'red',
  'orange',
  'yellow',
  'green',
  'blue',
  'purple',
  'white',
] as const;

/** Ten rows of seven colors are what fits one 32-bit integer per column, for the searches. */
export const LIMITS = {
  cols: { min: 5, max: 10 },
  rows: { min: 5, max: 10 },
  colors: { min: 4, max: 7 },
} as const;

export const colOf = (size: Size, cell: Cell): number => cell % size.cols;

export const rowOf = (size: Size, cell: Cell): number =>
  Math.floor(cell / size.cols);

export const cellAt = (size: Size, col: number, row: number): Cell =>
  row * size.cols + col;

/** The cell some columns across and rows down from `cell`, or null past the edge. */
export function cellBeside(
  size: Size,
  cell: Cell,
  across: number,
  down: number,
): Cell | null {
  const col = colOf(size, cell) + across;
  const row = rowOf(size, cell) + down;
  const inside = col >= 0 && col < size.cols && row >= 0 && row < size.rows;
  return inside ? cellAt(size, col, row) : null;
}

/** The same board with other gems. Any marks and jelly stay in place. */
export function withGems(
  { cols, rows, colors, ruleset, marks, jelly }: Omit<Board, 'gems'>,
  gems: readonly Gem[],
): Board {
  if (!ruleset) return { cols, rows, colors, gems };
  return { cols, rows, colors, ruleset, gems, marks, jelly };
}

/** 0, 1, 2, … up to but without `count`. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let n = 0; n < count; n++) numbers.push(n);
  return numbers;
}
