import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ELL } from '../src/testing/boards';
import { check } from './support/check';
import { RoutedExplainView } from './support/RoutedExplainView';

const meta = {
  title: 'Screens/Explain',
  component: RoutedExplainView,
  tags: ['wide'],
  parameters: { screen: true },
} satisfies Meta<typeof RoutedExplainView>;
export default meta;

type Story = StoryObj<typeof meta>;

export const HolesForACruelDealer: Story = {
  args: { params: { board: ELL.replace('123', '...'), seed: '7', dealer: 'cruel' } },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Edit board' }));
    await userEvent.type(canvas.getByLabelText('Or type or paste it'), '9');
    await expect(canvas.getByRole('alert')).toHaveTextContent('Line 8, column 9');
  }),
};

export const OnTheTour: Story = {
  args: { params: { chapter: 'scan' } },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Do it for me' }));
    await userEvent.click(await canvas.findByRole('button', { name: '6' }));
    await userEvent.keyboard('{PageDown}{PageDown}');
    await expect(canvas.getByRole('status')).toHaveTextContent('That is 5 gems');
  }),
};

export const SevenFunctions: Story = {
  args: { params: { page: 'code' } },
};

const EVERY_CELL = '_1234_/34j012x/0h0kj0534b/2132sp/45jj1v423';

export const UnderTheArcadeRules: Story = {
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
