import type { DOMAttributes } from 'react';
import type { Cell } from '../../core/engine';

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
