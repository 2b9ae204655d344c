import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, fireEvent } from 'storybook/test';
import { BiasSlider } from '../src/components/dealer/BiasSlider';
import { DealerPicker } from '../src/components/dealer/DealerPicker';
import { Stack } from '../src/components/ui/Layout';
import {
  dealingOf,
  isBuiltIn,
  isRigged,
  takesBias,
  withBias,
  type BuiltInDealing,
  type Dealing,
} from '../src/core/dealers';
import { dealingName } from '../src/core/words';
import { check } from './support/check';
import { DEALING } from './support/controls';
import { boxed } from './support/frames';

function Dealers(start: BuiltInDealing): ReactNode {
  const [dealing, setDealing] = useState<Dealing>(dealingOf(start.dealer, start.bias));
  return (
    <Stack loose>
      <BiasSlider
        bias={dealing.bias}
        unused={isRigged(dealing) && !takesBias(dealing)}
        dealer={dealingName(dealing)}
        onChange={(bias) => setDealing(withBias(dealing, bias))}
      />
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
export const SliderNotInUse: Story = {
  args: { dealer: 'cruel' },
  play: check(async ({ canvas }) => {
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: '0.5' } });
    await expect(await canvas.findByText('Weighted +0.5')).toBeVisible();
    await expect(canvas.getByRole('radio', { name: 'Weighted' })).toBeChecked();
  }),
};
