import { useState } from 'react';
import { useStore } from 'zustand';
import { firstPinch, isShopKnown } from '../../core/levels/shopOpening';
import type { Session } from '../../store/levels/session';

/** The shop stays away until it first matters, and is `new` for the one turn on which it opens. */
export function useShop(session: Session): 'shut' | 'new' | 'open' {
  const { attempt, career } = useStore(session);
  const shown = useStore(session.game, (state) => state.shown);
  const [isKnown] = useState(() => isShopKnown(attempt.level, career));
  if (isKnown || attempt.game.purchases.length > 0) return 'open';
  const pinch = firstPinch(attempt.level, shown);
  if (pinch === undefined) return 'shut';
  return pinch === shown.turns.length ? 'new' : 'open';
}
