import { useEffect, useLayoutEffect, useState } from 'react';
import { createStore } from 'zustand/vanilla';
import { FREE_PLAY, type Game } from '../../src/core/game';
import type { GameStore } from '../../src/store/game';
import { createBrowserGame } from '../../src/store/game/browserGame';

/** A real game store that nothing saves. Another game starts it over, and another speed does not. */
export function useGame(game: Game, speed: number): GameStore {
  const [pace] = useState(() => createStore(() => speed));
  const [store] = useState(() =>
    createBrowserGame({ game, referee: FREE_PLAY, marksRiggedGems: true, speed: pace.getState }),
  );
  useEffect(() => pace.setState(speed), [pace, speed]);
  useLayoutEffect(() => store.load(game), [store, game]);
  return store;
}
