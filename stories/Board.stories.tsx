import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Board } from '../src/components/board/Board';
import type { Steering } from '../src/core/playback';
import { boxed } from './support/frames';
import { frameOf, gameFrom } from './support/samples';

const meta = {
  title: 'Board/At rest',
  component: Board,
  decorators: [boxed('26rem')],
  args: {
    frame: frameOf(gameFrom({})),
    input: { press: fn(), swipe: fn(), release: fn(), tap: fn(), putDown: fn() },
  },
  argTypes: { frame: { control: false }, input: { control: false } },
} satisfies Meta<typeof Board>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Fresh: Story = {
  async play({ canvas, canvasElement, userEvent, args }) {
    await expect(canvasElement.querySelectorAll('[data-gem]')).toHaveLength(64);
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}{ArrowDown}{Enter}');
    await expect(canvas.getByRole('gridcell', { name: 'b2 red' })).toHaveFocus();
    await expect(args.input?.tap).toHaveBeenCalledWith(9);
  },
};

export const PickedUp: Story = {
  args: { selected: 27 },
  async play({ canvas }) {
    await expect(canvas.getByRole('gridcell', { selected: true })).toHaveAccessibleName('d4 green');
  },
};

export const Hinted: Story = { args: { hint: [39, 47] } };
export const Queued: Story = { args: { queued: [57, 58], busy: true } };
export const Numbered: Story = { args: { numbered: true } };
export const Smallest: Story = { args: { frame: frameOf(gameFrom({ cols: '5', rows: '5' })) } };
export const Largest: Story = {
  args: { frame: frameOf(gameFrom({ cols: '10', rows: '10', colors: '7' })) },
};

const fresh = meta.args.frame;
const STEERED: Partial<Record<number, Steering>> = {
  0: 'favored',
  1: 'favored',
  2: 'favored',
  9: 'favored',
  12: 'favored',
  5: 'withheld',
  6: 'withheld',
  7: 'withheld',
  14: 'withheld',
};

/** A ring and a plus: the dealer favored this gem. Corners and a minus: it withheld a match here. */
export const DealersMarks: Story = {
  args: {
    frame: {
      ...fresh,
      pieces: fresh.pieces.map((piece) => ({ ...piece, steered: STEERED[piece.cell] })),
    },
  },
  async play({ canvasElement }) {
    await expect(canvasElement.querySelectorAll('[data-gem][data-steered=favored]')).toHaveLength(
      5,
    );
    await expect(canvasElement.querySelectorAll('[data-gem][data-steered=withheld]')).toHaveLength(
      4,
    );
  },
};

export const DealersMarksSmallAndGray: Story = {
  args: DealersMarks.args,
  decorators: [(Story) => <div style={{ height: 252, filter: 'grayscale(1)' }}>{Story()}</div>],
};

export const DealersMarksHidden: Story = {
  args: { ...DealersMarks.args, showSteered: false },
  play: ({ canvasElement }) => expect(canvasElement.querySelector('[data-steered]')).toBeNull(),
};
