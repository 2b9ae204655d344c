import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { HowToPlay } from '../src/components/shell/HowToPlay';
import { Sheet } from '../src/components/ui/Sheet';
import { boxed, ownPage } from './support/frames';

const meta = {
  title: 'Controls/Sheet',
  component: Sheet,
  parameters: ownPage,
  args: { title: 'How to play', onClose: fn(), children: <HowToPlay /> },
} satisfies Meta<typeof Sheet>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Modal: Story = {
  async play({ canvas, userEvent, args }) {
    await expect(canvas.getByRole('dialog')).toHaveAccessibleName('How to play');
    await userEvent.click(canvas.getByRole('button', { name: 'Close' }));
    await expect(args.onClose).toHaveBeenCalledOnce();
  },
};
export const Docked: Story = { args: { docked: true }, decorators: [boxed('20rem', '22rem')] };
