import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { DealingControls } from '../src/components/dealer/DealingControls';
import { DEALER_NAMES, type Dealing } from '../src/core/dealers';
import { boxed } from './support/frames';

/** The bias slider and the list of dealers. */
function Dealers(start: Dealing): ReactNode {
  const [dealing, setDealing] = useState(start);
  return <DealingControls dealing={dealing} onChange={setDealing} />;
}

const meta = {
  title: 'Game/Dealers',
  component: Dealers,
  render: (args) => <Dealers key={JSON.stringify(args)} {...args} />,
  decorators: [boxed('auto', '20rem')],
  args: { dealer: 'fair', bias: 0 },
  argTypes: { dealer: { control: 'select', options: DEALER_NAMES } },
} satisfies Meta<typeof Dealers>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Fair: Story = {};
export const AgainstYou: Story = { args: { dealer: 'lookahead', bias: -1 } };
export const SliderIsNeverDead: Story = {
  args: { dealer: 'cruel' },
  async play({ canvas }) {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '0.5' } });
    await expect(await canvas.findByText(/Cruel has no bias/)).toBeVisible();
    await expect(canvas.getByRole('radio', { name: 'Weighted' })).toBeChecked();
  },
};
