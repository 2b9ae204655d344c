import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { BiasSlider } from '../../../components/dealer/BiasSlider';
import { FAIR, isRigged, takesBias, withBias } from '../../../core/dealers';
import { dealingName } from '../../../core/words';
import { chooseDealing } from '../../../store/freePlay/actions';
import { freePlay } from '../../../store/freePlay/freePlay';
import { wakeDealer } from '../../../store/game/browserGame';

export function DealerSlider(): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const rigged = isRigged(dealing);
  const ownName = dealing.dealer === 'own' ? dealing.name : undefined;
  useEffect(() => {
    if (rigged) wakeDealer(ownName);
  }, [rigged, ownName]);
  return (
    <BiasSlider
      bias={dealing.bias}
      unused={rigged && !takesBias(dealing)}
      dealer={dealingName(rigged ? dealing : FAIR)}
      onChange={(bias) => chooseDealing(withBias(dealing, bias))}
    />
  );
}
