import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect, userEvent } from 'storybook/test';
import { BoardPicture, GridPlacer } from '../src/components/reader/BoardPicture';
import { parseLogBoard } from '../src/core/detector/logBoard';
import { swapsOn } from '../src/core/reader/playable';
import { drawn, STYLES } from '../src/testing/drawnBoards';
import { check } from './support/check';
import { boxed } from './support/frames';

/** The parts of the page that reads a screenshot, here of an imaginary game. */
const meta: Meta = { title: 'Rigging/Reading a picture', decorators: [boxed('auto', '24rem')] };
export default meta;

const board = parseLogBoard('_0102_/123450/23?512/345123/451234/_5123_');
const area = { cols: 6, rows: 6, left: 0.1, top: 0.2, right: 0.9, bottom: 0.8 };
const pixels = drawn(board, { width: 300, height: 400, area, style: STYLES.jewels });

export const NumberedGems: StoryObj = {
  render: () => (
    <BoardPicture {...{ pixels, area, board }} doubtful={[14]} swaps={swapsOn(board)} />
  ),
  play: check(({ canvasElement }) =>
    expect(canvasElement.querySelector('[data-doubtful]')).toHaveTextContent('?'),
  ),
};

function Placing(): ReactNode {
  const [placed, setPlaced] = useState(area);
  return <GridPlacer pixels={pixels} area={placed} onPlace={setPlaced} />;
}

export const PlacingTheGrid: StoryObj = {
  render: () => <Placing />,
  play: check(async ({ canvas }) => {
    const corner = canvas.getByRole('button', { name: /top left/ });
    corner.focus();
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(Number(corner.style.getPropertyValue('--x'))).toBeCloseTo(0.11);
  }),
};
