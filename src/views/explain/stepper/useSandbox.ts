import { useState } from 'react';
import type { Dealing } from '../../../core/dealers';
import type { Swap } from '../../../core/engine';
import { FREE_PLAY, gameFrom, positionAfter, type Game, type Position } from '../../../core/game';
import { createBrowserGame } from '../../../store/game/browserGame';
import { sequenceOf, type Sequence, type Stepper } from './useStepper';

export interface Sandbox {
  readonly sequence: Sequence;
  /** The position in which the sequence ends. */
  readonly end: Position;
  readonly show: (sequence: Sequence) => void;
  readonly reset: (opening: Pick<Sandbox, 'sequence' | 'end'>) => void;
  readonly play: (from: Position, pair: Swap) => void;
}

/** Moves that are made only to be looked at, in a game store that nothing saves. */
export function useSandbox(
  opening: () => Pick<Sandbox, 'sequence' | 'end'>,
  dealing: Dealing,
): Sandbox {
  const [state, setState] = useState(opening);
  const [store] = useState(() =>
    createBrowserGame({ game: gameAt(state.end), referee: FREE_PLAY }),
  );
  return {
    ...state,
    show: (sequence) => setState({ ...state, sequence }),
    reset: setState,
    play(from, pair) {
      store.load(gameAt(from));
      store.setState({ dealing });
      store.actAtOnce({ kind: 'swap', pair }, (move) =>
        setState({ sequence: sequenceOf(move), end: positionAfter(move) }),
      );
    },
  };
}

function gameAt(position: Position): Game {
  const { seed, scoring, board } = position;
  return { ...gameFrom({ seed, rules: { ...board, scoring } }, board), position };
}

/** A swap follows on from the end of a move, or replaces the move at its start. */
export function swapHandler(
  sandbox: Sandbox,
  { timeline }: Stepper,
): ((pair: Swap) => void) | undefined {
  const { sequence, end, play } = sandbox;
  const from =
    timeline.cursor === timeline.last ? end : timeline.cursor === 0 && sequence.move?.before;
  return from && !from.stuck ? (pair) => play(from, pair) : undefined;
}
