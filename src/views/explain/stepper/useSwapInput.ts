import { useState } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import type { Cell, Size, Swap } from '../../../core/engine';
import { NOTHING_HELD, swapInput, type BoardInput } from '../../../core/playback';

/** Taps and swipes on a board that stands still until it is stepped. */
export function useSwapInput(size: Size, onSwap: (pair: Swap) => void): [Cell | null, BoardInput] {
  const [held] = useState(() => createStore(() => NOTHING_HELD));
  const input = swapInput({
    held: held.getState,
    hold: held.setState,
    size: () => size,
    onSwap: ([a, b]) => onSwap(a < b ? [a, b] : [b, a]),
  });
  return [useStore(held).selected, input];
}
