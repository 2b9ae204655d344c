import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Toast } from '../src/components/ui/Toast';
import { ownPage } from './support/frames';

const meta = {
  title: 'Controls/Toast',
  component: Toast,
  parameters: ownPage,
  args: { text: 'Link copied.', onDismiss: fn() },
} satisfies Meta<typeof Toast>;
export default meta;

type Story = StoryObj<typeof meta>;

export const News: Story = {};
export const Problem: Story = {
  args: { text: 'cols must be a whole number from 5 to 10, not “40”.', problem: true },
  play: ({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('cols must be'),
};
export const WithAction: Story = {
  args: { text: 'New game.', action: { label: 'Bring back', run: fn() } },
  async play({ canvas, userEvent, args }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Bring back' }));
    await expect(args.action?.run).toHaveBeenCalledOnce();
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};
