import { useEffect, useState } from 'react';
import type * as Kit from './arcade/kit';

let kit: typeof Kit | undefined;

export async function loadArcadeKit(): Promise<void> {
  kit = await import('./arcade/kit');
}

/** The arcade's art, effects and sound, once they are wanted and have loaded. */
export function useArcadeKit(isWanted: boolean): typeof Kit | undefined {
  const [loaded, setLoaded] = useState(kit);
  useEffect(() => {
    if (!isWanted || loaded) return;
    loadArcadeKit().then(
      () => setLoaded(kit),
      // Thrown in a render, it reaches the view's error boundary.
      (error: unknown) =>
        setLoaded(() => {
          throw error;
        }),
    );
  }, [isWanted, loaded]);
  return isWanted ? (loaded ?? kit) : undefined;
}
