import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { GemIcon } from '../src/components/gems/GemIcon';
import { COLOR_NAMES } from '../src/core/engine';

const meta = {
  title: 'Board/Gem',
  component: GemIcon,
  args: { gem: 0 },
  argTypes: { gem: { control: { type: 'range', min: 0, max: 6 } } },
  decorators: [(Story) => <div style={{ fontSize: '3.5rem' }}>{Story()}</div>],
} satisfies Meta<typeof GemIcon>;
export default meta;

type Story = StoryObj<typeof meta>;

const allGems = COLOR_NAMES.map((name, gem) => <GemIcon key={name} gem={gem} />);

export const One: Story = {
  play: ({ canvas }) => expect(canvas.getByRole('img')).toHaveAccessibleName('red'),
};
export const All: Story = { render: () => <>{allGems}</> };
export const Grayscale: Story = {
  render: () => <div style={{ filter: 'grayscale(1)' }}>{allGems}</div>,
};
