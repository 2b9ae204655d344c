import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DealingSlider } from '../../../components/dealer/BiasSlider';
import { isRigged } from '../../../core/dealers';
import { chooseDealing } from '../../../store/freePlay/actions';
import { freePlay } from '../../../store/freePlay/freePlay';
import { wakeDealer } from '../../../store/game/browserGame';

export function DealerSlider({ onDealer }: { readonly onDealer?: () => void }): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const rigged = isRigged(dealing);
  const ownName = dealing.dealer === 'own' ? dealing.name : undefined;
  useEffect(() => {
    if (rigged) wakeDealer(ownName);
  }, [rigged, ownName]);
  return <DealingSlider dealing={dealing} onChange={chooseDealing} onDealer={onDealer} />;
}
