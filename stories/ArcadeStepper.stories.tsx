import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { check } from './support/check';
import { RoutedExplainView } from './support/RoutedExplainView';

const meta = {
  title: 'Arcade/Stepper',
  component: RoutedExplainView,
  tags: ['!autodocs', 'wide'],
  parameters: { screen: true },
} satisfies Meta<typeof RoutedExplainView>;
export default meta;

type Story = StoryObj<typeof meta>;

const EVERY_CELL = '_1234_/34j012x/0h0kj0534b/2132sp/45jj1v423';

export const Stepper: Story = {
  args: { params: { ruleset: 'arcade', seed: '1', board: EVERY_CELL } },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.keyboard('{PageDown}{PageDown}{PageDown}');
    await expect(canvas.getByRole('status')).toHaveTextContent('in a3 hits its row');
    await expect(canvas.getByLabelText('Key to the numbers')).toHaveTextContent('−4 crate');
    await userEvent.click(canvas.getByRole('button', { name: 'Edit board' }));
    await userEvent.click(canvas.getByRole('radio', { name: 'lock' }));
    await expect(canvas.getByText(/^Paint with: lock/)).toBeInTheDocument();
  }),
};
