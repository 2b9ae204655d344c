import { lazy, Suspense, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { makeDealingFields, makeSetupFields, type Link } from '../../core/formats';
import { freePlay, restart } from '../../store/freePlay';
import { coachLine } from '../shared/coachLine';
import { copyLink } from '../shared/copyLink';
import { GameBoard } from '../shared/GameBoard';
import { goTo, replaceLink } from '../shared/navigation';
import { useShortcuts } from '../shared/useShortcuts';
import { PlayScoreboard } from './PlayScoreboard';
import { usePanel } from '../shared/usePanel';
import { autoplay, useAutoplay } from './useAutoplay';
import { usePlayLink } from './usePlayLink';

const SettingsPanel = lazy(() => import('./settings/SettingsPanel'));

function restartAndForgetLink(): void {
  replaceLink('play');
  restart();
}

function share(): void {
  const { game, dealing } = freePlay.getState();
  const params = { ...makeSetupFields(game.setup), ...makeDealingFields(dealing) };
  void copyLink({ path: 'play', params }, 'Link copied. It starts this same game.');
}

export default function PlayView({ params }: Pick<Link, 'params'>): ReactNode {
  usePlayLink(params);
  useShortcuts({ r: restartAndForgetLink, a: freePlay.autoMove, h: freePlay.askHint });
  const autoplaying = useAutoplay(freePlay);
  const panel = usePanel();
  const size = useStore(freePlay, ({ frame }) => frame.shape);
  const message = useStore(freePlay, coachLine);

  return (
    <>
      <h1 className="visually-hidden">Play</h1>
      <GameLayout
        size={size}
        scoreboard={<PlayScoreboard store={freePlay} />}
        board={<GameBoard store={freePlay} />}
        message={message}
        panel={
          panel.open && (
            <Suspense>
              <SettingsPanel onClose={panel.toggle} takesFocus={panel.byChoice} />
            </Suspense>
          )
        }
        actions={
          <ActionBar
            actions={[
              { label: 'Hint', icon: 'hint', shortcut: 'h', run: freePlay.askHint },
              autoplaying
                ? { label: 'Stop', icon: 'pause', run: () => autoplay.setState(false) }
                : { label: 'Auto move', icon: 'auto', shortcut: 'a', run: freePlay.autoMove },
              {
                label: 'Explain',
                name: 'Explain that move',
                icon: 'explain',
                run: () => goTo('explain', { move: 'last' }),
              },
              { label: 'Restart', icon: 'restart', shortcut: 'r', run: restartAndForgetLink },
              { label: 'Share', icon: 'share', run: share },
              { label: 'Settings', icon: 'settings', run: panel.toggle, pressed: panel.open },
            ]}
          />
        }
      />
    </>
  );
}
