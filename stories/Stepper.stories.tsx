import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { ELL } from '../src/testing/boards';
import ExplainView from '../src/views/explain/ExplainView';
import { boxed } from './support/frames';

const meta = {
  title: 'Explain/Stepper',
  component: ExplainView,
  decorators: [boxed('44rem')],
  parameters: { docs: { story: { inline: false, height: '46rem' } } },
} satisfies Meta<typeof ExplainView>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Chapter: Story = {
  args: { params: { chapter: 'scan' } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Do it for me' }));
    await userEvent.click(await canvas.findByRole('button', { name: '6' }));
    await userEvent.keyboard('{PageDown}{PageDown}');
    await expect(canvas.getByRole('status')).toHaveTextContent('5 gems are flagged');
  },
};

export const BoardWithHoles: Story = {
  args: { params: { board: ELL.replace('123', '...'), dealer: 'cruel' } },
};

export const SevenFunctions: Story = { args: { params: { page: 'code' } } };

export const Editor: Story = {
  args: { params: { board: ELL } },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Edit board' }));
    await userEvent.type(canvas.getByLabelText('Or type or paste it'), '9');
    await expect(canvas.getByRole('alert')).toHaveTextContent('Line 8, column 9');
  },
};
