import { useEffect } from 'react';
import { useStore } from 'zustand';
import { systemClock } from '../../platform/clock';
import type { GameStore } from '../../store/game';

const PAUSE_SECONDS = 0.25;

/** Lets the bot play move after move, until the game ends or the view is left. */
export function useAutoplay(store: GameStore): boolean {
  const playing = useStore(
    store,
    ({ autoplay, referee, shown }) => autoplay && !referee.isOver(shown),
  );
  const idleGame = useStore(store, ({ status, game }) => playing && status === 'idle' && game);
  useEffect(
    () => (idleGame ? systemClock.after(PAUSE_SECONDS, store.autoMove) : undefined),
    [store, idleGame],
  );
  useEffect(() => () => store.setState({ autoplay: false }), [store]);
  return playing;
}
