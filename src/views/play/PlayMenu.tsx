import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { ActionBar, type BarAction } from '../../components/hud/ActionBar';
import { Sheet } from '../../components/ui/Sheet';
import { FREE_PLAY } from '../../core/game';
import { goTo } from '../../platform/navigation';
import { freePlay } from '../../store/freePlay/freePlay';
import { redoMove, restart } from '../../store/freePlay/actions';
import { settings } from '../../store/settings/settings';
import GamesSheet from './games/GamesSheet';

export default function PlayMenu({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [choosingGame, setChoosingGame] = useState(false);
  const game = useStore(freePlay, (state) => state.game);
  const { shortcuts } = useStore(settings);
  if (choosingGame) return <GamesSheet onClose={onClose} />;

  const closing = ({ run, ...action }: BarAction): BarAction => ({
    ...action,
    run() {
      onClose();
      run();
    },
  });
  const actions: BarAction[] = [
    {
      label: 'Step through the last move',
      icon: 'explain',
      run: () => goTo('explain', { move: 'last' }),
      disabled: game.turns.length === 0,
    },
    {
      label: 'Auto move',
      icon: 'auto',
      shortcut: 'a',
      run: freePlay.autoMove,
      disabled: FREE_PLAY.isOver(game),
    },
    {
      label: 'Redo',
      icon: 'redo',
      shortcut: 'y',
      run: redoMove,
      disabled: game.undone.length === 0,
    },
    { label: 'Restart', icon: 'restart', shortcut: 'r', run: restart },
    {
      label: 'Workshop',
      note: 'Run experiments, make levels, write a dealer',
      icon: 'lab',
      run: () => goTo('workshop'),
    },
  ];
  const games: BarAction = {
    label: 'Games',
    note: 'Start a short game, see your history, or share',
    icon: 'gem',
    run: () => setChoosingGame(true),
  };

  return (
    <Sheet title="More" onClose={onClose}>
      <ActionBar list actions={[games, ...actions.map(closing)]} showKeys={shortcuts} />
    </Sheet>
  );
}
