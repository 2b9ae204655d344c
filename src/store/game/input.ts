import { isPiece, type Cell } from '../../core/engine';
import { changesCell, swapInput, type BoardInput } from '../../core/playback';
import type { Moves } from './moves';
import { NO_INPUT, type GameApi, type GameState } from './state';

/** Whether the gem that the player sees in a cell is still there when the move ends. */
function staysPut({ status, frame, upcoming }: GameState, cell: Cell): boolean {
  if (status === 'thinking') return false;
  return ![frame, ...upcoming].some(({ diff }) => diff && changesCell(diff, cell));
}

export function createInput({ getState, setState }: GameApi, moves: Moves): Required<BoardInput> {
  const input = swapInput({
    held: getState,
    hold: (held) => setState({ ...held, hint: null }),
    size: () => getState().frame.shape,
    canHold(cell) {
      const state = getState();
      return !state.queued && !state.referee.isOver(state.game) && staysPut(state, cell);
    },
    onSwap(pair) {
      if (getState().status === 'idle') moves.act({ kind: 'swap', pair });
      else setState({ queued: pair });
    },
    onMiss() {
      const { selected, game } = getState();
      // A crate or a gap cannot be picked up.
      const isHeld = selected !== null && isPiece(game.position.board.gems[selected]);
      setState({ refused: null, selected: isHeld ? selected : null });
      moves.hurry();
    },
  });
  return { ...input, putDown: () => setState(NO_INPUT) };
}
