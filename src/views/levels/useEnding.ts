import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { standingOf } from '../../core/levels';
import { systemClock } from '../../platform/clock';
import { dismissedEnding } from '../../store/levels/progress';
import type { Session } from '../../store/levels/session';
import { settings } from '../../store/settings/settings';

/** After the last cascade, so that the last of the goal is seen to land. */
const PAUSE_SECONDS = 0.45;

interface Ending {
  /** No move is left to make, though the last may still be playing. */
  readonly isOver: boolean;
  /** The player has seen that too. */
  readonly isReached: boolean;
  /** Whether its sheet is up. */
  readonly isOpen: boolean;
  /** False once it has been closed, and for an attempt that had ended before. */
  readonly isNews: boolean;
  readonly close: () => void;
  readonly reopen: () => void;
}

/** When to show the result of an attempt, or its offer of more moves. */
export function useEnding(session: Session): Ending {
  const { level, game, settled } = useStore(session, ({ attempt }) => attempt);
  const idle = useStore(session.game, ({ status }) => status === 'idle');
  const dismissed = useStore(dismissedEnding);
  const [isNews, setNews] = useState(!settled);
  const [seenTurns, setSeenTurns] = useState(game.turns.length);
  const turns = game.turns.length;

  useEffect(() => {
    if (!idle) return undefined;
    return systemClock.after(PAUSE_SECONDS / settings.getState().speed, () => setSeenTurns(turns));
  }, [idle, turns]);

  const isOver = settled || standingOf(level, game).movesLeft <= 0;
  const isReached = isOver && seenTurns === turns;
  /** Tells one ending from the next. */
  const name = `${game.setup.seed} ${turns} ${settled}`;
  return {
    isOver,
    isReached,
    isOpen: isReached && dismissed !== name,
    isNews,
    close() {
      setNews(!settled);
      dismissedEnding.setState(name);
    },
    reopen: () => dismissedEnding.setState(undefined),
  };
}
