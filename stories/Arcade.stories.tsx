import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Board } from '../src/components/board/Board';
import { loadArcadeArt } from '../src/components/board/useArcadeArt';
import { GemIcon } from '../src/components/gems/GemIcon';
import { CRATE, GAP, HOLE, PRISM, specialMarks, STONE } from '../src/core/engine';
import { parseBoardUnder } from '../src/core/formats';
import { stillFrame, type Frame } from '../src/core/playback';
import { check } from './support/check';
import { SWITCH } from './support/controls';
import { boxed } from './support/frames';

await loadArcadeArt();

const still = (...rows: string[]): Frame => stillFrame(parseBoardUnder('arcade', rows.join('/')));

const meta = {
  title: 'Board/Arcade at rest',
  component: Board,
  decorators: [boxed('26rem')],
  args: {
    numbered: false,
    frame: still(
      '__0h1v2b3__',
      '_4k5j0jj1hj2vjj3_',
      'x3bs6hp4hxj5v',
      '0b12_3sjj4kj6b',
      '6v34__501',
      '1b2h3v4b5b0v12',
      '_3h4v5h2k1j0j_',
      '__2jj3jj4j5j__',
    ),
  },
  argTypes: { numbered: SWITCH },
} satisfies Meta<typeof Board>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EveryKindOfCell: Story = {
  play: check(async ({ canvas }) => {
    for (const name of [
      'f2 yellow, stripe down, 2 jelly',
      'b2 blue, locked',
      'e3 prism',
      'a3 crate',
      'c3 stone',
      'a1 gap',
    ])
      await expect(canvas.getByRole('gridcell', { name })).toBeVisible();
  }),
};

export const NumbersShown: Story = { args: { numbered: true } };

export const Islands: Story = {
  args: {
    frame: still('012_345', '345_012', '120_453', '___p___', '453_120', '012_3_5', '345_012'),
  },
};

const specials = still(
  ...['', 'h', 'v', 'b', 'k'].map(
    (mark) => [0, 1, 2, 3, 4, 5, 6].map((gem) => gem + mark).join('') + 'ppp',
  ),
);

/** Cells of 30 px. The columns take turns: favored, withheld, and unmarked. */
export const SmallAndGrayUnderTheDealersMarks: Story = {
  name: 'Small and gray under the dealer’s marks',
  args: {
    frame: {
      ...specials,
      pieces: specials.pieces.map((piece) => ({
        ...piece,
        steered: (['favored', 'withheld'] as const).at((piece.cell % 10) % 3),
      })),
    },
  },
  decorators: [(Story) => <div style={{ height: 162, filter: 'grayscale(1)' }}>{Story()}</div>],
};

export const Icons: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8, fontSize: '2.5rem' }}>
      {[...specialMarks(), 'lock' as const].map((mark, gem) => (
        <GemIcon key={mark} {...{ gem, mark }} />
      ))}
      {[PRISM, CRATE, STONE, GAP].map((gem) => (
        <GemIcon key={gem} gem={gem} />
      ))}
      <GemIcon gem={HOLE} jelly={1} />
      <GemIcon gem={4} mark="down" jelly={2} />
    </div>
  ),
  play: check(({ canvas }) =>
    expect(canvas.getByRole('img', { name: 'blue, stripe down, 2 jelly' })).toBeVisible(),
  ),
};
