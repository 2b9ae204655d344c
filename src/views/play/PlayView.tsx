import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar } from '../../components/hud/ActionBar';
import { GameLayout } from '../../components/hud/GameLayout';
import { makeSetupFields, type Link } from '../../core/formats';
import { freePlay, restart } from '../../store/freePlay';
import { coachLine } from '../shared/coachLine';
import { copyLink } from '../shared/copyLink';
import { GameBoard } from '../shared/GameBoard';
import { replaceLink } from '../shared/navigation';
import { useShortcuts } from '../shared/useShortcuts';
import { PlayScoreboard } from './PlayScoreboard';
import { usePlayLink } from './usePlayLink';

function restartAndForgetLink(): void {
  replaceLink('play');
  restart();
}

function share(): void {
  const params = makeSetupFields(freePlay.getState().game.setup);
  void copyLink({ path: 'play', params }, 'Link copied. It starts this same game.');
}

export default function PlayView({ params }: Pick<Link, 'params'>): ReactNode {
  usePlayLink(params);
  useShortcuts({ r: restartAndForgetLink, a: freePlay.autoMove, h: freePlay.askHint });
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
        actions={
          <ActionBar
            actions={[
              { label: 'Hint', icon: 'hint', shortcut: 'h', run: freePlay.askHint },
              { label: 'Auto move', icon: 'auto', shortcut: 'a', run: freePlay.autoMove },
              { label: 'Restart', icon: 'restart', shortcut: 'r', run: restartAndForgetLink },
              { label: 'Share', icon: 'share', run: share },
            ]}
          />
        }
      />
    </>
  );
}
