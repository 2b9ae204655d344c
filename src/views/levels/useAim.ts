import { useEffect, useState } from 'react';
import type { BoardProps } from '../../components/board/Board';
import { blastArea, GAP, type Cell } from '../../core/engine';
import { focusBoard } from '../../platform/keyboard';
import type { Session } from '../../store/levels/session';

interface Aim {
  readonly armed: boolean;
  readonly toggle: () => void;
  /** While a bomb is armed, these take the board over. */
  readonly board?: Pick<BoardProps, 'input' | 'highlighted' | 'onPoint'>;
}

/** Aiming a bomb: the board shows the blast, and the next tap sets it off. */
export function useAim(session: Session, isOver: boolean): Aim {
  const [isInHand, setInHand] = useState(false);
  if (isInHand && isOver) setInHand(false);
  const armed = isInHand && !isOver;
  const [target, setTarget] = useState<Cell | null>(null);
  const { board } = session.getState().attempt.game.position;
  const canAimAt = (cell: Cell): boolean => board.gems[cell] !== GAP;

  useEffect(() => {
    if (armed) focusBoard();
  }, [armed]);

  function toggle(): void {
    session.game.putDown();
    setTarget(null);
    setInHand(!armed);
  }
  function tap(cell: Cell): void {
    if (!canAimAt(cell)) return;
    toggle();
    session.bomb(cell);
  }
  const input = { tap, putDown: toggle };
  const highlighted = target !== null && canAimAt(target) ? blastArea(board, target) : [];
  return { armed, toggle, board: armed ? { input, highlighted, onPoint: setTarget } : undefined };
}
