import { areNeighbors, type Cell, type Swap } from '../../core/engine';
import { disturbs } from '../../core/playback';
import type { Moves } from './moves';
import type { GameApi, GameState } from './state';

export interface Input {
  /** A pointer went down on a cell. */
  readonly press: (cell: Cell) => void;
  /** That pointer was dragged toward a neighbor. */
  readonly swipe: (toward: Cell) => void;
  /** That pointer went up or away. */
  readonly release: () => void;
  readonly tap: (cell: Cell) => void;
  readonly putDown: () => void;
}

/** Whether the gem that the player sees in a cell is still there when the move ends. */
function staysPut({ status, frame, upcoming }: GameState, cell: Cell): boolean {
  if (status === 'thinking') return false;
  return ![frame, ...upcoming].some(({ diff }) => diff && disturbs(diff, cell));
}

export function createInput({ getState, setState }: GameApi, moves: Moves): Input {
  function canHold(cell: Cell): boolean {
    const state = getState();
    return !state.queued && !state.referee.isOver(state.game) && staysPut(state, cell);
  }

  function swap(pair: Swap): void {
    if (getState().status === 'idle') moves.act({ kind: 'swap', pair });
    else setState({ queued: pair, selected: null, pressed: null });
  }

  const canSwap = (pair: Swap): boolean =>
    areNeighbors(getState().frame.shape, pair) && pair.every(canHold);

  return {
    // A gem that was falling when it was pressed is never swapped, even if the cascade ends first.
    press: (cell) => setState({ pressed: canHold(cell) ? cell : null, hint: null }),
    release: () => setState({ pressed: null }),
    putDown: () => setState({ selected: null, queued: null, hint: null }),

    swipe(toward) {
      const { pressed } = getState();
      if (pressed !== null && canSwap([pressed, toward])) swap([pressed, toward]);
      else moves.hurry();
    },

    tap(cell) {
      const { selected } = getState();
      if (selected !== null && canSwap([selected, cell])) return swap([selected, cell]);
      const picked = cell !== selected && canHold(cell) ? cell : null;
      setState({ selected: picked, hint: null, refused: null });
      moves.hurry();
    },
  };
}
