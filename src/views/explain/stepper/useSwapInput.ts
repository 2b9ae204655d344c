import { useRef, useState } from 'react';
import type { BoardInput } from '../../../components/board/boardInput';
import { areNeighbors, type Cell, type Size, type Swap } from '../../../core/engine';

/** Taps and swipes as swaps, for a board that stands still until it is stepped. */
export function useSwapInput(size: Size, onSwap: (pair: Swap) => void): [Cell | null, BoardInput] {
  const [selected, setSelected] = useState<Cell | null>(null);
  const pressed = useRef<Cell>(0);

  function swap(a: Cell, b: Cell): void {
    setSelected(null);
    onSwap(a < b ? [a, b] : [b, a]);
  }

  return [
    selected,
    {
      press: (cell) => (pressed.current = cell),
      release: () => undefined,
      swipe: (toward) => swap(pressed.current, toward),
      putDown: () => setSelected(null),
      tap(cell) {
        if (selected !== null && areNeighbors(size, [selected, cell])) swap(selected, cell);
        else setSelected(cell === selected ? null : cell);
      },
    },
  ];
}
