import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { expect, fn } from 'storybook/test';
import { Board, type BoardProps } from '../src/components/board/Board';
import type { RulesetName } from '../src/core/engine';
import { InputError, orRefusal, parseCell } from '../src/core/formats';
import type { RiggedGem } from '../src/core/playback';
import { check } from './support/check';
import { RULESET, SHAPE, SWITCH, TEXT } from './support/controls';
import { boxed } from './support/frames';
import { frameOf, gameFrom } from './support/samples';
import { readSwap, Unfinished } from './support/typed';

interface Props extends Pick<BoardProps, 'numbered' | 'input'> {
  cols: number;
  rows: number;
  colors: number;
  ruleset: RulesetName;
  /** A cell, such as `d4`. */
  selected: string;
  /** A swap, such as `c3-c4`. */
  hint: string;
  /** A swap that waits for the move under way. */
  queued: string;
  /** Cells, such as `a1 b1 c1`. */
  highlighted: string;
  /** Whether some gems carry the dealer's marks. */
  steered: boolean;
}

const STEERED: Partial<Record<number, RiggedGem>> = {
  ...Object.fromEntries([0, 1, 2, 9, 12].map((cell) => [cell, 'favored'])),
  ...Object.fromEntries([5, 6, 7, 14].map((cell) => [cell, 'withheld'])),
};

function read({
  cols,
  rows,
  colors,
  ruleset,
  selected,
  hint,
  queued,
  highlighted,
}: Props): BoardProps {
  const frame = frameOf(gameFrom({ cols, rows, colors, ruleset }));
  const size = frame.shape;
  return {
    frame: {
      ...frame,
      pieces: frame.pieces.map((piece) => ({ ...piece, steered: STEERED[piece.cell] })),
    },
    selected: selected ? parseCell(size, selected) : null,
    hint: hint ? readSwap(size, hint) : null,
    queued: queued ? readSwap(size, queued) : null,
    highlighted: highlighted?.match(/[^\s,]+/g)?.map((name) => parseCell(size, name)),
  };
}

function StillBoard(props: Props): ReactNode {
  const board = orRefusal(() => read(props));
  if (board instanceof InputError) return <Unfinished reason={board} />;
  return (
    <Board {...board} numbered={props.numbered} showSteered={props.steered} input={props.input} />
  );
}

/** The tray of gems, held still. Its controls name a cell as `d4`, and a swap as `c3-c4`. */
const meta = {
  title: 'Board/At rest',
  component: StillBoard,
  decorators: [boxed('min(28rem, 85dvh)')],
  args: {
    cols: 8,
    rows: 8,
    colors: 6,
    ruleset: 'classic',
    selected: '',
    hint: '',
    queued: '',
    highlighted: '',
    numbered: false,
    steered: false,
    input: { press: fn(), swipe: fn(), release: fn(), tap: fn(), putDown: fn() },
  },
  argTypes: {
    ...SHAPE,
    ruleset: RULESET,
    ...{ selected: TEXT, hint: TEXT, queued: TEXT, highlighted: TEXT },
    ...{ numbered: SWITCH, steered: SWITCH },
  },
} satisfies Meta<typeof StillBoard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const FreshlyDealt: Story = {
  play: check(async ({ canvas, canvasElement, userEvent, args }) => {
    await expect(canvasElement.querySelectorAll('[data-gem]')).toHaveLength(64);
    await expect(canvasElement.querySelector('[data-steered]')).toBeNull();
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}{ArrowDown}{Enter}');
    await expect(canvas.getByRole('gridcell', { name: 'b2 red' })).toHaveFocus();
    await expect(args.input?.tap).toHaveBeenCalledWith(9);
  }),
};

export const GemPickedUp: Story = {
  args: { selected: 'd4' },
  play: check(({ canvas }) =>
    expect(canvas.getByRole('gridcell', { selected: true })).toHaveAccessibleName('d4 green'),
  ),
};

export const HintShown: Story = { args: { hint: 'h5-h6' } };
export const SwapQueued: Story = { args: { queued: 'b8-c8' } };
export const CellsHighlighted: Story = { args: { highlighted: 'c4 d4 e4' } };
export const NumbersShown: Story = { args: { numbered: true } };
export const SmallestSize: Story = { args: { cols: 5, rows: 5 } };
export const LargestSize: Story = { args: { cols: 10, rows: 10, colors: 7 } };

/** A ring and a plus: the dealer favored this gem. Corners and a minus: it withheld a match here. */
export const PlantedAndWithheld: Story = {
  args: { steered: true },
  play: check(async ({ canvasElement }) => {
    const count = (kind: RiggedGem): number =>
      canvasElement.querySelectorAll(`[data-gem][data-steered=${kind}]`).length;
    await expect([count('favored'), count('withheld')]).toEqual([5, 4]);
  }),
};

/** The marks need neither color nor a large screen. */
export const MarksSmallAndGray: Story = {
  args: { steered: true },
  decorators: [(Story) => <div style={{ height: 252, filter: 'grayscale(1)' }}>{Story()}</div>],
};
