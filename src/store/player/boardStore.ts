import { isPiece, type Board, type Swap } from '../../core/engine';
import {
  boardOf,
  changesCell,
  framesOf,
  NO_SWAP_INPUT,
  stillFrame,
  swapInput,
} from '../../core/playback';
import type { BoardInput, Diff, SwapInputState } from '../../core/playback';
import type { Clock } from '../../platform/clock';
import { createPlayer, type Playback } from './player';

/** A diff as the library gives it, with the board that it leaves. */
type Given = { readonly board: Board } & (
  Exclude<Diff, { kind: 'reshuffle' }> | Omit<Extract<Diff, { kind: 'reshuffle' }>, 'gems'>
);

interface Host {
  readonly board: Board;
  readonly diffs?: readonly Given[];
  readonly speed?: number;
  readonly onSwap?: (swap: Swap) => void;
  readonly onRest?: () => void;
}

interface BoardState extends Playback, SwapInputState {
  /** The board as it was last seen at rest. */
  readonly shown: Board;
  readonly busy: boolean;
  /** A swap that waits for the move under way. */
  readonly queued: Swap | null;
}

export interface BoardStore {
  readonly getState: () => BoardState;
  readonly subscribe: (listener: () => void) => () => void;
  readonly input: BoardInput;
  /** Catches up with a host, and answers to it until the returned function is called. */
  readonly follow: (host: Host) => () => void;
}

const SLOWEST = 0.05;

const isAlike = (a: Board, b: Board): boolean =>
  a.cols === b.cols &&
  (['gems', 'marks', 'jelly'] as const).every((layer) => String(a[layer]) === String(b[layer]));

/** Plays the diffs of a game that someone else keeps. It is for the library, so it is no zustand store. */
export function createBoardStore(first: Board, clock: Clock): BoardStore {
  const listeners = new Set<() => void>();
  const atRest = { ...NO_SWAP_INPUT, busy: false, queued: null };
  let state: BoardState = { ...atRest, frame: stillFrame(first), upcoming: [], shown: first };
  let host: Host | undefined;
  let last: Host | undefined;

  const getState = (): BoardState => state;
  function setState(change: Partial<BoardState>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }
  const player = createPlayer({ getState, setState }, clock, () =>
    Math.max(SLOWEST, host?.speed || 1),
  );

  function rest(shown: Board): void {
    const { queued } = state;
    setState({ shown, busy: false, queued: null });
    host?.onRest?.();
    if (queued) host?.onSwap?.(queued);
  }

  function catchUp({ board, diffs = [] }: Host, before: Host): void {
    const areNew = diffs.length > 0 && diffs[0] !== before.diffs?.[0];
    if (!areNew && isAlike(board, before.board)) return;
    const start = state.upcoming.at(-1) ?? state.frame;
    const told = areNew && board.gems.length === before.board.gems.length ? diffs : [];
    const frames = framesOf(
      start,
      told.map((diff) => ({ ...diff, gems: diff.board.gems })),
    );
    const end = frames.at(-1);
    if (end && isAlike(boardOf(end), board)) {
      // A move that comes before the last has been drawn cuts that one short.
      if (state.busy) player.show(start);
      setState({ ...atRest, busy: true });
      player.play(frames, () => rest(board));
    } else {
      player.show(stillFrame(board, 0, start.nextId));
      setState({ ...atRest, shown: board });
      if (areNew) host?.onRest?.();
    }
  }

  const input = swapInput({
    held: getState,
    hold: setState,
    size: () => state.frame.shape,
    canHold: (cell) =>
      !state.queued &&
      isPiece((last?.board ?? first).gems[cell]) &&
      ![state.frame, ...state.upcoming].some(({ diff }) => diff && changesCell(diff, cell)),
    onSwap: (pair) => (state.busy ? setState({ queued: pair }) : host?.onSwap?.(pair)),
    onMiss: player.hurry,
  });

  return {
    getState,
    input,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    follow(next) {
      const before = last;
      host = last = next;
      if (before) catchUp(next, before);
      return () => (host = undefined);
    },
  };
}
