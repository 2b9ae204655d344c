import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { DealingSlider } from '../src/components/dealer/BiasSlider';
import { dealingOf, type BuiltInDealing, type Dealing } from '../src/core/dealers';
import { check } from './support/check';
import { DEALING } from './support/controls';
import { boxed } from './support/frames';

function Slider(start: BuiltInDealing): ReactNode {
  const [dealing, setDealing] = useState<Dealing>(dealingOf(start.dealer, start.bias));
  return <DealingSlider dealing={dealing} onChange={setDealing} />;
}

const meta = {
  title: 'Bias slider',
  component: Slider,
  render: (args) => <Slider key={JSON.stringify(args)} {...args} />,
  decorators: [boxed('auto', '20rem')],
  args: { dealer: 'weighted', bias: 0.5 },
  argTypes: { bias: DEALING.bias },
} satisfies Meta<typeof Slider>;
export default meta;

export const BiasSlider: StoryObj<typeof meta> = {
  name: 'Bias slider',
  play: check(async ({ canvas }) => {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '-0.5' } });
    await expect(canvas.getByRole('slider')).toHaveAttribute('aria-valuetext', '−0.5, against you');
  }),
};
