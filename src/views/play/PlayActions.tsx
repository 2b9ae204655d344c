import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { goTo } from '../../platform/navigation';
import { freePlay } from '../../store/freePlay/freePlay';
import { restart } from '../../store/freePlay/switching';
import { putAside, redoMove, undoMove } from '../../store/freePlay/undo';
import { history } from '../../store/history/history';
import { settings } from '../../store/settings/settings';
import type { Panel } from '../game/usePanel';
import { useShortcuts } from '../game/useShortcuts';
import { useAutoplay } from './useAutoplay';

interface Props {
  readonly panel: Panel;
  readonly onGames: () => void;
  /** Given once the game is over. */
  readonly onSummary?: () => void;
}

export function PlayActions({ panel, onGames, onSummary }: Props): ReactNode {
  const { askHint, autoMove } = freePlay;
  useShortcuts({ r: restart, a: autoMove, h: askHint, u: undoMove, y: redoMove });
  const autoplaying = useAutoplay(freePlay);
  const game = useStore(freePlay, (state) => state.game);
  const { games } = useStore(history);
  const { shortcuts } = useStore(settings);
  const canUndo = game.turns.length > 0 || putAside(game, games);
  const actions: BarAction[] = [
    onSummary
      ? { label: 'Summary', icon: 'star', run: onSummary }
      : { label: 'Hint', icon: 'hint', shortcut: 'h', run: askHint },
    autoplaying
      ? { label: 'Stop', icon: 'pause', run: () => freePlay.setState({ autoplay: false }) }
      : { label: 'Auto move', icon: 'auto', shortcut: 'a', run: autoMove, disabled: !!onSummary },
    {
      label: 'Undo',
      icon: 'undo',
      run: undoMove,
      title: putAside(game, games) && 'Bring back the game that was put aside',
      disabled: !canUndo,
      half: true,
    },
    { label: 'Redo', icon: 'redo', run: redoMove, disabled: game.undone.length === 0, half: true },
    {
      label: 'Explain',
      name: 'Explain that move',
      icon: 'explain',
      run: () => goTo('explain', { move: 'last' }),
    },
    { label: 'Restart', icon: 'restart', shortcut: 'r', run: restart },
    { label: 'Games', icon: 'menu', run: onGames },
    { label: 'Settings', icon: 'settings', run: panel.toggle, pressed: panel.open },
  ];
  return (
    <ActionBar
      actions={shortcuts ? actions : actions.map((each) => ({ ...each, shortcut: undefined }))}
    />
  );
}
