import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Scoreboard } from '../src/components/hud/Scoreboard';
import { check } from './support/check';
import { slider } from './support/controls';
import { boxed } from './support/frames';

const meta = {
  title: 'Interface/Scoreboard',
  component: Scoreboard,
  decorators: [boxed('auto', '20rem')],
  argTypes: { score: slider(0, 9999) },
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
  play: check(({ canvas }) => expect(canvas.getByLabelText('Score')).toHaveTextContent('128')),
};
/** Change the score in the controls to see it count. */
export const CountingUp: Story = {
  args: { countsAfter: 0 },
  argTypes: { countsAfter: slider(0, 3) },
};
export const HugeScore: Story = { args: { score: 12_345_678 } };
