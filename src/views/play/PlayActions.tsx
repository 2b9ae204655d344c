import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { SheetPresence } from '../../components/ui/Sheet';
import { FREE_PLAY } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { lazyPart } from '../../platform/lazyPart';
import { goTo, isEmbedded } from '../../platform/navigation';
import { putAside, redoMove, restart, undoMove } from '../../store/freePlay/actions';
import { freePlay } from '../../store/freePlay/freePlay';
import type { GameStore } from '../../store/game';
import { gameHistory } from '../../store/history/history';
import { settings } from '../../store/settings/settings';
import { useShortcuts } from '../game/useShortcuts';

const PlayMenu = lazyPart(() => import('./PlayMenu'));

const DAILY: BarAction = { label: 'Daily', icon: 'clock', run: () => goTo('daily') };

interface Props {
  /** Given where the panel stands beside the board, and the button shows and hides it. */
  readonly settingsOpen?: boolean;
  readonly onSettings: () => void;
}

/** A few buttons. The rest are in the menu, and keep their keys. */
export function PlayActions({ settingsOpen, onSettings }: Props): ReactNode {
  const { askHint, autoMove } = freePlay;
  useShortcuts({ r: restart, a: autoMove, h: askHint, u: undoMove, y: redoMove });
  const [menuOpen, setMenuOpen] = useState(false);
  const autoplaying = useAutoplay(freePlay);
  const game = useStore(freePlay, (state) => state.game);
  const isOver = useStore(freePlay, ({ shown }) => FREE_PLAY.isOver(shown));
  const earlier = useStore(gameHistory, ({ games }) => putAside(game, games));
  const shortcuts = useStore(settings, (chosen) => chosen.shortcuts);

  const actions: BarAction[] = [
    isOver
      ? { label: 'Summary', icon: 'star', run: () => freePlay.setState({ summaryClosed: false }) }
      : autoplaying
        ? { label: 'Stop', icon: 'pause', run: () => freePlay.setState({ autoplay: false }) }
        : { label: 'Hint', icon: 'hint', shortcut: 'h', run: askHint },
    {
      label: 'Undo',
      icon: 'undo',
      shortcut: 'u',
      run: undoMove,
      title: earlier && 'Bring back the game that was put aside',
      disabled: game.turns.length === 0 && !earlier,
    },
    ...(isEmbedded ? [] : [DAILY]),
    { label: 'Settings', icon: 'settings', run: onSettings, pressed: settingsOpen },
    { label: 'More', icon: 'menu', run: () => setMenuOpen(true) },
  ];

  return (
    <>
      <ActionBar actions={actions} showKeys={shortcuts} />
      <SheetPresence>{menuOpen && <PlayMenu onClose={() => setMenuOpen(false)} />}</SheetPresence>
    </>
  );
}

const PAUSE_SECONDS = 0.25;

/** Lets the bot play move after move, until the game ends or the view is left. */
function useAutoplay(store: GameStore): boolean {
  const playing = useStore(
    store,
    ({ autoplay, referee, shown }) => autoplay && !referee.isOver(shown),
  );
  const idleGame = useStore(store, ({ status, game }) => playing && status === 'idle' && game);
  useEffect(
    () => (idleGame ? systemClock.after(PAUSE_SECONDS, store.autoMove) : undefined),
    [store, idleGame],
  );
  useEffect(() => () => store.setState({ autoplay: false }), [store]);
  return playing;
}
