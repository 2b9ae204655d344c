import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { DealerPicker } from '../../../components/dealer/DealerPicker';
import { NavButton } from '../../../components/ui/Button';
import { Sheet } from '../../../components/ui/Sheet';
import { Switch } from '../../../components/ui/Switch';
import { dealingOf, isBuiltIn, ownDealing } from '../../../core/dealers';
import { percent } from '../../../core/words';
import { lazyPart } from '../../../platform/lazyPart';
import { storedItems } from '../../../platform/storage/items';
import { chooseDealing } from '../../../store/freePlay/actions';
import { freePlay } from '../../../store/freePlay/freePlay';
import { settings } from '../../../store/settings/settings';
import { useForecast } from './useForecast';

const OwnDealers = lazyPart(() => import('./OwnDealers'));

/** A bias dealer at 0 is just fair, so picking one starts it here. */
const FIRST_BIAS = 0.5;

interface Props {
  readonly onClose: () => void;
  readonly takesFocus: boolean;
}

export default function DealersPanel(props: Props): ReactNode {
  const dealing = useStore(freePlay, (state) => state.dealing);
  const rules = useStore(freePlay, ({ game }) => game.setup.rules);
  const showSteered = useStore(settings, (chosen) => chosen.showSteered);
  const hasLayout = useStore(freePlay, ({ game }) => Boolean(rules.ruleset && game.setup.board));
  const rate = useForecast(rules, dealing);
  const forecast = Number.isNaN(rate)
    ? 'The forecast failed. Pick again to retry.'
    : `${rate === undefined ? '…' : percent(rate)} of random moves are combos${hasLayout ? ', on a plain board' : ''}.`;
  const bias = dealing.bias || FIRST_BIAS;
  // The list of one's own loads only for those who have any.
  const [hasOwn] = useState(() => dealing.dealer === 'own' || storedItems().has('dealers'));

  return (
    <Sheet docked title="Dealers" {...props}>
      <DealerPicker
        dealer={isBuiltIn(dealing) ? dealing.dealer : undefined}
        onChange={(dealer) => chooseDealing(dealingOf(dealer, bias))}
        forecast={forecast}
      />
      <Suspense>
        {hasOwn && (
          <OwnDealers
            chosen={dealing.dealer === 'own' ? dealing.name : undefined}
            forecast={forecast}
            onChange={(name) => chooseDealing(ownDealing(name, bias))}
          />
        )}
      </Suspense>
      <NavButton href="#/dealer">Write your own</NavButton>
      <Switch
        label="Mark the dealer’s picks"
        checked={showSteered}
        onChange={(on) => settings.setState({ showSteered: on })}
      />
    </Sheet>
  );
}
