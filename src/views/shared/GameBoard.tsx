import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Board } from '../../components/board/Board';
import type { GameStore } from '../../store/game';
import { settings } from '../../store/settings';

const IDLE_SECONDS = 7;

/** A board joined to a game store. */
export function GameBoard({ store }: { readonly store: GameStore }): ReactNode {
  const { frame, status, selected, pressed, queued, hint } = useStore(store);
  const { idleHints, numbers } = useStore(settings);
  const waiting = idleHints && status === 'idle' && selected === null && pressed === null && !hint;

  useEffect(() => {
    if (!waiting) return undefined;
    const timer = setTimeout(store.showIdleHint, IDLE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [store, waiting, frame]);

  // Nobody watches a hidden page, and its timers crawl.
  useEffect(() => {
    document.addEventListener('visibilitychange', store.skip);
    return () => document.removeEventListener('visibilitychange', store.skip);
  }, [store]);

  return (
    <Board
      {...{ frame, selected, pressed, queued }}
      busy={status !== 'idle'}
      hint={hint?.pair}
      numbered={numbers}
      input={store}
    />
  );
}
