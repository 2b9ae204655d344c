import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { LuckOrRigging } from '../src/components/hud/LuckOrRigging';
import type { Comparison } from '../src/core/rigging/comparison';
import { check } from './support/check';
import { slider } from './support/controls';
import { boxed } from './support/frames';

type Parts = Pick<Comparison, 'fair' | 'rigging' | 'luck'>;

/** A score in three parts: what a fair dealer would average, what rigging added, and chance. */
const meta: Meta<Parts> = {
  title: 'Rigging/Luck or rigging',
  decorators: [boxed('auto', '16rem')],
  args: { fair: 200, rigging: 0, luck: 25 },
  argTypes: { fair: slider(0, 500), rigging: slider(-200, 20_000), luck: slider(-200, 200) },
  render: (parts) => <LuckOrRigging comparison={{ ...parts, moves: 30 }} />,
};
export default meta;

type Story = StoryObj<Parts>;

const reads = (text: string): Story['play'] =>
  check(({ canvas }) => expect(canvas.getByRole('button')).toHaveTextContent(text));

export const FairAndLucky: Story = { play: reads('If fair 200 Rigging 0') };
export const RiggedAgainstYou: Story = {
  args: { rigging: -70, luck: -5 },
  play: reads('Rigging −70'),
};
export const RiggedForYou: Story = { args: { rigging: 12_000 }, play: reads('Rigging +12K') };
export const NotKnown: Story = {
  render: () => <LuckOrRigging comparison={null} />,
  play: reads('If fair – Rigging –'),
};
