import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DealingSlider } from '../../../components/dealer/BiasSlider';
import { isRigged, type Dealing } from '../../../core/dealers';
import { dealerTitle } from '../../../core/words';
import { notify } from '../../../platform/notices';
import { chooseDealing } from '../../../store/freePlay/actions';
import { freePlay } from '../../../store/freePlay/freePlay';
import { preloadDealer } from '../../../store/game/browserGame';

export function DealerSlider({ onDealer }: { readonly onDealer?: () => void }): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const rigged = isRigged(dealing);
  const ownName = dealing.dealer === 'own' ? dealing.name : undefined;
  useEffect(() => {
    if (rigged) preloadDealer(ownName);
  }, [rigged, ownName]);

  function change(next: Dealing): void {
    if (rigged && next.dealer !== dealing.dealer)
      notify({
        text: `${dealerTitle(dealing)} has no bias to change, so ${dealerTitle(next)} takes over.`,
      });
    chooseDealing(next);
  }
  return <DealingSlider dealing={dealing} onChange={change} onDealer={onDealer} />;
}
