import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CHAIN, ELL } from '../src/testing/boards';
import { check } from './support/check';
import { RoutedExplainView } from './support/RoutedExplainView';

const meta = {
  title: 'Start here/Stepper',
  component: RoutedExplainView,
  tags: ['!autodocs', 'wide'],
  parameters: { screen: true },
} satisfies Meta<typeof RoutedExplainView>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WaitingForASwap: Story = {
  args: { params: { board: CHAIN, seed: '22' } },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('link', { name: 'Tour' }));
    await expect(await canvas.findByLabelText('Chapter')).toBeVisible();
  }),
};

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
