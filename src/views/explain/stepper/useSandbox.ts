import { useRef, useState } from 'react';
import type { Dealing } from '../../../core/dealers';
import type { Swap } from '../../../core/engine';
import { positionAfter, type Move, type Position } from '../../../core/game';
import { notifyProblem } from '../../../platform/toasts';
import { resolveInBrowser } from '../../../store/game/browserGame';
import { sequenceOf, type Sequence } from './sequence';
import type { Stepper } from './useStepper';

export interface Sandbox {
  readonly sequence: Sequence;
  /** The position in which the sequence ends. */
  readonly end: Position;
  readonly play: (from: Position, pair: Swap) => void;
}

/** Moves that are made only to be looked at, unless `onMove` passes them on. */
export function useSandbox(
  opening: () => Pick<Sandbox, 'sequence' | 'end'>,
  dealing: Dealing,
  onMove?: (move: Move) => void,
): Sandbox {
  const [state, setState] = useState(opening);
  const asked = useRef(0);
  return {
    ...state,
    play(from, pair) {
      const ticket = ++asked.current;
      resolveInBrowser(from, { kind: 'swap', pair }, dealing).then((move) => {
        if (ticket !== asked.current) return;
        setState({ sequence: sequenceOf(move), end: positionAfter(move) });
        onMove?.(move);
      }, notifyProblem);
    },
  };
}

/** A swap follows on from the end of a move, or replaces the move at its start. */
export function swapHandler(
  sandbox: Sandbox,
  { timeline }: Stepper,
): ((pair: Swap) => void) | undefined {
  const { sequence, end, play } = sandbox;
  const from =
    timeline.cursor === timeline.last ? end : timeline.cursor === 0 && sequence.move?.before;
  return from ? (pair) => play(from, pair) : undefined;
}
