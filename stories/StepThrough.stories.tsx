import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CHAIN } from '../src/testing/boards';
import { check } from './support/check';
import { RoutedExplainView } from './support/RoutedExplainView';

const meta = {
  title: 'Step through',
  component: RoutedExplainView,
  tags: ['wide'],
  parameters: { screen: true },
} satisfies Meta<typeof RoutedExplainView>;
export default meta;

type Story = StoryObj<typeof meta>;

export const StepThrough: Story = {
  name: 'Step through',
  args: { params: { board: CHAIN, seed: '22' } },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('link', { name: 'Tour' }));
    await expect(await canvas.findByLabelText('Chapter')).toBeVisible();
  }),
};
