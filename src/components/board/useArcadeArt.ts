import { useEffect, useState } from 'react';
import type * as ArcadeArt from './arcade';

let art: typeof ArcadeArt | undefined;

export async function loadArcadeArt(): Promise<void> {
  art = await import('./arcade');
}

/** The arcade's art, effects and sound, once they are wanted and have loaded. */
export function useArcadeArt(isWanted: boolean): typeof ArcadeArt | undefined {
  const [loaded, setLoaded] = useState(art);
  useEffect(() => {
    if (!isWanted || loaded) return;
    loadArcadeArt().then(
      () => setLoaded(art),
      // Thrown in a render, it reaches the view's error boundary.
      (error: unknown) =>
        setLoaded(() => {
          throw error;
        }),
    );
  }, [isWanted, loaded]);
  return isWanted ? (loaded ?? art) : undefined;
}
