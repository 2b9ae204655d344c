import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { DealingSlider } from '../src/components/dealer/BiasSlider';
import { DealerPicker } from '../src/components/dealer/DealerPicker';
import { Stack } from '../src/components/ui/Layout';
import { dealingOf, isBuiltIn, type BuiltInDealing, type Dealing } from '../src/core/dealers';
import { check } from './support/check';
import { DEALING } from './support/controls';
import { boxed } from './support/frames';

function Dealers(start: BuiltInDealing): ReactNode {
  const [dealing, setDealing] = useState<Dealing>(dealingOf(start.dealer, start.bias));
  return (
    <Stack loose>
      <DealingSlider dealing={dealing} onChange={setDealing} />
      <DealerPicker
        dealer={isBuiltIn(dealing) ? dealing.dealer : undefined}
        onChange={(dealer) => setDealing(dealingOf(dealer, dealing.bias))}
      />
    </Stack>
  );
}

/** The bias slider and the list of dealers. */
const meta = {
  title: 'Rigging/Dealers',
  component: Dealers,
  render: (args) => <Dealers key={JSON.stringify(args)} {...args} />,
  decorators: [boxed('auto', '20rem')],
  args: { dealer: 'fair', bias: 0 },
  argTypes: DEALING,
} satisfies Meta<typeof Dealers>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Fair: Story = {};
export const ForYou: Story = { args: { dealer: 'weighted', bias: 0.5 } };
export const AgainstYou: Story = { args: { dealer: 'lookahead', bias: -1 } };

/** The cruel dealer has no bias, so a drag hands over to one that has. */
export const SliderTakesOver: Story = {
  args: { dealer: 'cruel' },
  play: check(async ({ canvas }) => {
    await expect(canvas.getByRole('slider')).toHaveValue('-1');
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '0.5' } });
    await expect(await canvas.findByText('Dealer: for you')).toBeVisible();
    await expect(canvas.getByRole('radio', { name: 'Weighted' })).toBeChecked();
  }),
};
