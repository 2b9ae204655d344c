import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ActionBar } from '../src/components/hud/ActionBar';
import { check } from './support/check';
import { SWITCH } from './support/controls';
import { boxed } from './support/frames';

const meta = {
  title: 'Interface/Action bar',
  component: ActionBar,
  decorators: [boxed('auto', '22rem')],
  args: {
    list: false,
    showKeys: true,
    actions: [
      { label: 'Hint', icon: 'hint', shortcut: 'h', run: fn() },
      { label: 'Undo', icon: 'undo', shortcut: 'u', disabled: true, run: fn() },
      { label: 'Dealers', icon: 'dice', pressed: true, run: fn() },
      { label: 'More', icon: 'menu', run: fn() },
    ],
  },
  argTypes: { list: SWITCH, showKeys: SWITCH },
} satisfies Meta<typeof ActionBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ByTheBoard: Story = {
  play: check(({ canvas }) => expect(canvas.getByRole('button', { name: 'Undo' })).toBeDisabled()),
};

export const ListedInAMenu: Story = {
  args: {
    list: true,
    actions: [
      { label: 'Restart', note: 'A new board.', icon: 'restart', shortcut: 'r', run: fn() },
      { label: 'Auto move', note: 'The bot plays once.', icon: 'auto', shortcut: 'a', run: fn() },
      { label: 'Settings', icon: 'settings', run: fn() },
    ],
  },
  play: check(async ({ canvas, userEvent, args }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Restart' }));
    await expect(args.actions[0].run).toHaveBeenCalledOnce();
  }),
};
