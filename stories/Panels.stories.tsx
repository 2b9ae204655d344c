import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useState, type ReactNode } from 'react';
import { expect, within } from 'storybook/test';
import { useStore } from 'zustand';
import { ActionBar } from '../src/components/hud/ActionBar';
import { GameLayout } from '../src/components/hud/GameLayout';
import { FAIR } from '../src/core/dealers';
import { freePlay } from '../src/store/freePlay/freePlay';
import { settings } from '../src/store/settings/settings';
import { GameMessage } from '../src/views/game/GameMessage';
import { GameBoard } from '../src/views/game/GameBoard';
import { DealerSlider } from '../src/views/play/dealer/DealerSlider';
import { PlayScoreboard } from '../src/views/play/PlayScoreboard';
import SettingsPanel from '../src/views/play/settings/SettingsPanel';
import { check } from './support/check';
import { gameFrom } from './support/samples';

/** The app's own settings, on the app's own game store. */
function BesideBoard(): ReactNode {
  const [open, setOpen] = useState(true);
  const size = useStore(freePlay, ({ game }) => game.setup.rules);
  const showSteered = useStore(settings, (chosen) => chosen.showSteered);
  const close = (): void => setOpen(false);

  useEffect(
    () =>
      settings.subscribe(({ theme }, before) => {
        if (theme !== before.theme) document.documentElement.dataset.theme = theme;
      }),
    [],
  );

  return (
    <GameLayout
      size={size}
      scoreboard={<PlayScoreboard store={freePlay} />}
      board={<GameBoard store={freePlay} showSteered={showSteered} />}
      message={<GameMessage store={freePlay} />}
      slider={!open && <DealerSlider />}
      actions={
        <ActionBar
          actions={[
            { label: 'Hint', icon: 'hint', run: freePlay.askHint },
            { label: 'Settings', icon: 'settings', run: () => setOpen(true) },
          ]}
        />
      }
      panel={open && <SettingsPanel docked showsDealers takesFocus={false} onClose={close} />}
    />
  );
}

const meta = {
  title: 'Screens/Settings',
  component: BesideBoard,
  tags: ['wide'],
  parameters: { screen: true },
  beforeEach() {
    freePlay.setState({ dealing: FAIR });
    freePlay.load(gameFrom({}));
  },
} satisfies Meta<typeof BesideBoard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const PickingADealer: Story = {
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Weighted' }));
    await expect(canvas.getByRole('slider')).toHaveValue('0.5');
  }),
};

export const ResizingTheBoard: Story = {
  play: check(async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByText('Board'));
    const columns = within(canvas.getByRole('group', { name: 'Columns' }));
    await userEvent.click(columns.getByRole('radio', { name: '5' }));
    await expect(canvasElement.querySelectorAll('[role=gridcell]')).toHaveLength(40);
  }),
};
