import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameLayout } from '../../components/hud/GameLayout';
import { SheetPresence } from '../../components/ui/Sheet';
import type { Address } from '../../core/formats';
import { FREE_PLAY } from '../../core/game';
import { lazyPart } from '../../platform/lazyPart';
import { freePlay } from '../../store/freePlay/freePlay';
import { settings } from '../../store/settings/settings';
import { GameBoard } from '../game/GameBoard';
import { usePanel } from '../game/usePanel';
import { DealerSlider } from './dealer/DealerSlider';
import { PlayActions } from './PlayActions';
import { PlayMessage } from './PlayMessage';
import { PlayScoreboard } from './PlayScoreboard';
import { usePlayAddress } from './usePlayAddress';

const SettingsPanel = lazyPart(() => import('./settings/SettingsPanel'));
const Summary = lazyPart(() => import('./games/Summary'));

export default function PlayView({ params }: Pick<Address, 'params'>): ReactNode {
  usePlayAddress(params);
  const { open, roomy, byChoice, toggle } = usePanel();
  const [wantsDealers, setWantsDealers] = useState(false);
  const size = useStore(freePlay, ({ game }) => game.setup.rules);
  const showSteered = useStore(settings, (chosen) => chosen.showSteered);
  const finished = useStore(
    freePlay,
    ({ shown, summaryClosed }) => !summaryClosed && FREE_PLAY.isOver(shown) && shown,
  );

  function toggleSettings(forDealers = false): void {
    setWantsDealers(forDealers);
    toggle();
  }

  const panel = open && (
    <SettingsPanel
      docked={roomy}
      takesFocus={byChoice}
      showsDealers={wantsDealers}
      onClose={toggle}
    />
  );

  return (
    <>
      <h1 className="visually-hidden">Play</h1>
      <GameLayout
        size={size}
        scoreboard={<PlayScoreboard store={freePlay} />}
        board={<GameBoard store={freePlay} showSteered={showSteered} />}
        message={<PlayMessage />}
        slider={!(roomy && open) && <DealerSlider onDealer={() => toggleSettings(true)} />}
        panel={roomy && panel && <Suspense>{panel}</Suspense>}
        actions={
          <PlayActions
            settingsOpen={roomy ? open : undefined}
            onSettings={() => toggleSettings()}
          />
        }
      />
      <SheetPresence>{!roomy && panel}</SheetPresence>
      <SheetPresence>
        {finished && (
          <Summary game={finished} onClose={() => freePlay.setState({ summaryClosed: true })} />
        )}
      </SheetPresence>
    </>
  );
}
