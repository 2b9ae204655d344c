import { useEffect } from 'react';
import { createStore, useStore } from 'zustand';
import type { GameStore } from '../../store/game';

export const autoplay = createStore<boolean>(() => false);

const PAUSE_MILLISECONDS = 250;

/** Lets the bot play move after move. It stops when the view is left. */
export function useAutoplay(store: GameStore): boolean {
  const playing = useStore(autoplay);
  const idleGame = useStore(store, ({ status, game }) => status === 'idle' && game);

  useEffect(() => {
    if (!playing || !idleGame) return undefined;
    const timer = setTimeout(store.autoMove, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [store, playing, idleGame]);

  useEffect(() => () => autoplay.setState(false), []);
  return playing;
}
