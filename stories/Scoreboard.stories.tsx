import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Scoreboard } from '../src/components/hud/Scoreboard';
import { boxed } from './support/frames';

const meta = {
  title: 'Game/Scoreboard',
  component: Scoreboard,
  decorators: [boxed('auto', '20rem')],
  args: {
    score: 128,
    stats: [
      { label: 'Moves', value: 14 },
      { label: 'Best combo', value: '×4' },
    ],
  },
} satisfies Meta<typeof Scoreboard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AtRest: Story = {
  play: ({ canvas }) => expect(canvas.getByLabelText('Score')).toHaveTextContent('128'),
};
/** Change the score in the controls to see it count. */
export const Counting: Story = { args: { counting: true } };
export const HugeScore: Story = { args: { score: 12_345_678 } };
