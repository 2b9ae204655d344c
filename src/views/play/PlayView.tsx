import { Suspense, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { GameLayout } from '../../components/hud/GameLayout';
import type { Address } from '../../core/formats';
import { lazyPart } from '../../platform/lazyPart';
import { freePlay } from '../../store/freePlay/freePlay';
import { CoachLine } from '../game/CoachLine';
import { GameBoard } from '../game/GameBoard';
import { usePanel } from '../game/usePanel';
import { PlayActions } from './PlayActions';
import { PlayScoreboard } from './PlayScoreboard';
import { usePlayAddress } from './usePlayAddress';

const SettingsPanel = lazyPart(() => import('./settings/SettingsPanel'));
const GamesSheet = lazyPart(() => import('./games/GamesSheet'));
const Summary = lazyPart(() => import('./games/Summary'));

export default function PlayView({ params }: Pick<Address, 'params'>): ReactNode {
  usePlayAddress(params);
  const panel = usePanel();
  const size = useStore(freePlay, ({ frame }) => frame.shape);
  const finished = useStore(freePlay, ({ shown, referee }) => referee.isOver(shown) && shown);
  const summaryClosed = useStore(freePlay, (state) => state.summaryClosed);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <h1 className="visually-hidden">Play</h1>
      <GameLayout
        size={size}
        scoreboard={<PlayScoreboard store={freePlay} />}
        board={<GameBoard store={freePlay} />}
        message={<CoachLine store={freePlay} />}
        panel={
          panel.open && (
            <Suspense>
              <SettingsPanel onClose={panel.toggle} takesFocus={panel.byChoice} />
            </Suspense>
          )
        }
        actions={
          <PlayActions
            panel={panel}
            onGames={() => setChoosing(true)}
            onSummary={finished ? () => freePlay.setState({ summaryClosed: false }) : undefined}
          />
        }
      />
      <Suspense>
        {choosing && <GamesSheet onClose={() => setChoosing(false)} />}
        {finished && !summaryClosed && (
          <Summary game={finished} onClose={() => freePlay.setState({ summaryClosed: true })} />
        )}
      </Suspense>
    </>
  );
}
