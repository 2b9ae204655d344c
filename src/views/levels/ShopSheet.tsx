import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Offer } from '../../components/levels/Offer';
import { Sheet } from '../../components/ui/Sheet';
import { isShopKnown, turnsUntilShop } from '../../core/levels/shop';
import { isSelling, type Session } from '../../store/levels/session';

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

export function ShopSheet({ session, onClose }: Props): ReactNode {
  const dressed = useStore(session, ({ attempt }) => isSelling(attempt));
  function buy(): void {
    session.buy('bombs');
    onClose();
  }
  return (
    <Sheet title="Shop" onClose={onClose}>
      <Offer item="bombs" dressed={dressed} onDecline={onClose} onBuy={buy} />
    </Sheet>
  );
}

/** The shop stays away until it first matters, and is `new` for the one turn on which it opens. */
export function useShop(session: Session): 'shut' | 'new' | 'open' {
  const { attempt, career } = useStore(session);
  const shown = useStore(session.game, (state) => state.shown);
  const [isKnown] = useState(() => isShopKnown(attempt.level, career));
  if (attempt.challenge) return 'shut';
  if (isKnown || attempt.game.purchases.length > 0) return 'open';
  const opensAt = turnsUntilShop(attempt.level, shown);
  if (opensAt === undefined) return 'shut';
  return opensAt === shown.turns.length ? 'new' : 'open';
}
