import type { CSSProperties, DOMAttributes, KeyboardEvent } from 'react';
import { cellAt, cellBeside, colOf, LIMITS, range, rowOf } from '../../core/engine';
import type { Cell, Size } from '../../core/engine';
import { shortcutOf } from '../../core/formats';
import type { BoardInput } from '../../core/playback';
import { cssVariables } from '../ui/classes';

// What the board shares with other grids of its cells, such as the stepper's numbers.

/** A place on the board in cells, where (0, 0) is `a1`. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const spotOf = (size: Size, cell: Cell): Spot => ({
  x: colOf(size, cell),
  y: rowOf(size, cell),
});

export const cellStyle = (size: Size, cell: Cell): CSSProperties =>
  cssVariables({ col: colOf(size, cell), row: rowOf(size, cell) });

export const sizeStyle = ({ cols, rows }: Size): CSSProperties => cssVariables({ cols, rows });

const LABELS = { cols: 'Columns', rows: 'Rows', colors: 'Colors' };

/** The three numbers that shape a board, each with the values that it may take. */
export const SHAPE_FIELDS = (['cols', 'rows', 'colors'] as const).map((name) => ({
  name,
  label: LABELS[name],
  counts: range(LIMITS[name].max + 1).slice(LIMITS[name].min),
}));

/** Lets two grids of the same board point at each other. */
export interface Pointing {
  /** The cells that the current step changed. */
  readonly highlighted?: readonly Cell[];
  /** The cell that is pointed at or focused, in either grid. */
  readonly lit?: Cell | null;
  readonly onPoint?: (cell: Cell | null) => void;
}

type Attributes = DOMAttributes<HTMLElement> & Record<`data-${string}`, unknown>;

export function cellAttributes(
  cell: Cell,
  { highlighted, lit, onPoint }: Pointing,
  onFocus: (cell: Cell) => void,
): Attributes {
  return {
    'data-cell': cell,
    'data-highlighted': highlighted?.includes(cell) || undefined,
    'data-lit': lit === cell || undefined,
    onFocus() {
      onFocus(cell);
      onPoint?.(cell);
    },
    ...(onPoint && {
      onBlur: () => onPoint(null),
      onPointerEnter: () => onPoint(cell),
      onPointerLeave: () => onPoint(null),
    }),
  };
}

const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where a key takes the focus in a grid, or null if it is not such a key. */
function focusAfter(size: Size, cell: Cell, key: string): Cell | null {
  if (key === 'Home') return cellAt(size, 0, rowOf(size, cell));
  if (key === 'End') return cellAt(size, size.cols - 1, rowOf(size, cell));
  const arrow = ARROWS[key];
  return arrow ? (cellBeside(size, cell, ...arrow) ?? cell) : null;
}

interface Grid {
  readonly size: Size;
  readonly focused: Cell;
  readonly selected?: Cell | null;
  readonly input?: Pick<BoardInput, 'tap' | 'putDown'>;
  readonly onKey?: (key: string, cell: Cell) => void;
}

/** Arrows move the focus, or swap the gem that Enter or Space picked up. */
export function onGridKey(event: KeyboardEvent<HTMLElement>, grid: Grid): void {
  const { size, focused, selected = null, input } = grid;
  const { key } = event;
  if (event.ctrlKey || event.altKey || event.metaKey) return;

  const next = focusAfter(size, selected ?? focused, key);
  if (next !== null && selected !== null) {
    if (key in ARROWS && next !== selected) input?.tap(next);
  } else if (next !== null) {
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${next}"]`)?.focus();
  } else if (input && (key === 'Enter' || key === ' ')) {
    if (!event.repeat) input.tap(focused);
  } else {
    if (key === 'Escape') input?.putDown?.();
    else grid.onKey?.(shortcutOf(event), focused);
    return;
  }
  event.preventDefault();
}
