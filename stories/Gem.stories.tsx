import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { GemIcon } from '../src/components/gems/GemIcon';
import { COLOR_NAMES } from '../src/core/engine';
import { check } from './support/check';
import { slider } from './support/controls';

const meta = {
  title: 'Board/Gems',
  component: GemIcon,
  args: { gem: 0 },
  argTypes: { gem: slider(0, COLOR_NAMES.length - 1) },
  decorators: [(Story) => <div style={{ fontSize: '3.5rem' }}>{Story()}</div>],
} satisfies Meta<typeof GemIcon>;
export default meta;

type Story = StoryObj<typeof meta>;

const allGems = COLOR_NAMES.map((name, gem) => <GemIcon key={name} gem={gem} />);

export const OneColor: Story = {
  play: check(({ canvas }) => expect(canvas.getByRole('img')).toHaveAccessibleName('red')),
};
export const EveryColor: Story = { render: () => <>{allGems}</> };
/** Each color has a cut of its own. */
export const WithoutColor: Story = {
  render: () => <div style={{ filter: 'grayscale(1)' }}>{allGems}</div>,
};
