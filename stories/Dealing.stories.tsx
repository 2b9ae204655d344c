import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { BiasSlider } from '../src/components/dealer/BiasSlider';
import { DealerPicker } from '../src/components/dealer/DealerPicker';
import { Stack } from '../src/components/ui/Layout';
import { DEALER_NAMES, dealingOf, withBias, type Dealing } from '../src/core/dealers';
import { dealingName } from '../src/core/words';
import { boxed } from './support/frames';

/** The bias slider and the list of dealers. */
function Dealers(start: Dealing): ReactNode {
  const [dealing, setDealing] = useState(start);
  return (
    <Stack loose>
      <BiasSlider
        bias={dealing.bias}
        dealer={dealingName(dealing)}
        onChange={(bias) => setDealing(withBias(dealing, bias))}
      />
      <DealerPicker
        dealer={dealing.dealer}
        onChange={(dealer) => setDealing(dealingOf(dealer, dealing.bias))}
      />
    </Stack>
  );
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

export const DraggedFromCruel: Story = {
  args: { dealer: 'cruel' },
  async play({ canvas }) {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '0.5' } });
    await expect(await canvas.findByText('Weighted +0.5')).toBeVisible();
    await expect(canvas.getByRole('radio', { name: 'Weighted' })).toBeChecked();
  },
};
