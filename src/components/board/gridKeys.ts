import type { KeyboardEvent } from 'react';
import { cellAt, cellBeside, rowOf, type Cell, type Size } from '../../core/engine';
import { shortcutOf } from '../../core/formats';
import type { BoardInput } from '../../core/playback';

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
  readonly input?: BoardInput;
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
