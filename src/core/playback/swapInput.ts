import { areNeighbors, type Cell, type Size, type Swap } from '../engine';

/** What a player can do to a board. */
export interface BoardInput {
  /** A pointer went down on a cell. */
  readonly press?: (cell: Cell) => void;
  /** That pointer was dragged toward a neighbor. */
  readonly swipe?: (toward: Cell) => void;
  /** That pointer went up or away. */
  readonly release?: () => void;
  readonly tap: (cell: Cell) => void;
  readonly putDown?: () => void;
}

export interface SwapInputState {
  /** The gem that was picked up with a tap or a key. */
  readonly selected: Cell | null;
  /** The gem under a pointer that is still down. */
  readonly pressed: Cell | null;
}

export const NO_SWAP_INPUT: SwapInputState = { selected: null, pressed: null };

interface Swappable {
  readonly held: () => SwapInputState;
  readonly hold: (held: Partial<SwapInputState>) => void;
  readonly size: () => Size;
  readonly canHold?: (cell: Cell) => boolean;
  readonly onSwap: (pair: Swap) => void;
  /** A tap or a swipe that swapped nothing. */
  readonly onMiss?: () => void;
}

/** The one machine that turns taps and swipes into swaps. */
export function swapInput(board: Swappable): Required<BoardInput> {
  const { held, hold, size, canHold = () => true, onSwap, onMiss } = board;

  function swaps(from: Cell | null, to: Cell): boolean {
    if (from === null || !areNeighbors(size(), [from, to]) || ![from, to].every(canHold))
      return false;
    hold(NO_SWAP_INPUT);
    onSwap([from, to]);
    return true;
  }

  return {
    // A gem that was falling when it was pressed is never swapped, even if the cascade ends first.
    press: (cell) => hold({ pressed: canHold(cell) ? cell : null }),
    release: () => hold({ pressed: null }),
    putDown: () => hold({ selected: null }),
    swipe(toward) {
      if (!swaps(held().pressed, toward)) onMiss?.();
    },
    tap(cell) {
      const { selected } = held();
      if (swaps(selected, cell)) return;
      hold({ selected: cell !== selected && canHold(cell) ? cell : null });
      onMiss?.();
    },
  };
}
