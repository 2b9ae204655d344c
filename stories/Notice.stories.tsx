import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Notice } from '../src/components/ui/Notice';
import { check } from './support/check';
import { SWITCH, TEXT } from './support/controls';

const meta = {
  title: 'Interface/Notice',
  component: Notice,
  argTypes: { text: TEXT, problem: SWITCH },
  args: { text: 'Link copied.', problem: false, onDismiss: fn() },
} satisfies Meta<typeof Notice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const News: Story = {};
export const Problem: Story = {
  args: { text: 'cols must be a whole number from 5 to 10, not “40”.', problem: true },
  play: check(({ canvas }) => expect(canvas.getByRole('alert')).toHaveTextContent('cols must be')),
};
export const WithAnAction: Story = {
  args: { text: 'New game.', action: { label: 'Bring back', run: fn() } },
  play: check(async ({ canvas, userEvent, args }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Bring back' }));
    await expect(args.action?.run).toHaveBeenCalledOnce();
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  }),
};
