import { useEffect, useState } from 'react';
import type { BoardProps } from '../../components/board/Board';
import { blastArea, type Cell } from '../../core/engine';
import { focusBoard } from '../../platform/focus';
import type { Session } from '../../store/levels/session';

interface Aim {
  readonly armed: boolean;
  readonly toggle: () => void;
  /** While a bomb is armed, these take the board over. */
  readonly board?: Pick<BoardProps, 'input' | 'highlighted' | 'onPoint'>;
}

/** Aiming a bomb: the board shows the blast, and the next tap sets it off. */
export function useAim(session: Session): Aim {
  const [armed, setArmed] = useState(false);
  const [target, setTarget] = useState<Cell | null>(null);
  const { rules } = session.getState().attempt.level;

  useEffect(() => {
    if (armed) focusBoard();
  }, [armed]);

  function toggle(): void {
    session.game.putDown();
    setTarget(null);
    setArmed(!armed);
  }
  function tap(cell: Cell): void {
    toggle();
    session.bomb(cell);
  }
  const input = { tap, putDown: toggle };
  const highlighted = target === null ? [] : blastArea(rules, target);
  return { armed, toggle, board: armed ? { input, highlighted, onPoint: setTarget } : undefined };
}
