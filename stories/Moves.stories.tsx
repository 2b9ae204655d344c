import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button } from '../src/components/ui/Button';
import { parseSwap } from '../src/core/formats';
import { FREE_PLAY } from '../src/core/game';
import { createBrowserGame } from '../src/store/game/browserGame';
import { CHAIN, ELL, TOP } from '../src/testing/boards';
import { CoachLine } from '../src/views/game/CoachLine';
import { GameBoard } from '../src/views/game/GameBoard';
import { gameFrom } from './support/samples';

interface Props {
  board: string;
  swap: string;
  seed: string;
  speed: number;
}

/** A real game store, playing one move. The board can be played by hand too. */
function OneMove({ board, swap, seed, speed }: Props): ReactNode {
  const game = useMemo(() => gameFrom({ board, seed }), [board, seed]);
  const store = useMemo(
    () => createBrowserGame({ game, referee: FREE_PLAY, speed: () => speed }),
    [game, speed],
  );

  function play(): void {
    store.load(game);
    store.act({ kind: 'swap', pair: parseSwap(game.start, swap) });
  }

  return (
    <div
      style={{
        display: 'grid',
        grid: '24rem 1.5rem auto / 100%',
        gap: '1rem',
        justifyItems: 'center',
      }}
    >
      <GameBoard store={store} />
      <p>
        <CoachLine store={store} />
      </p>
      <Button onClick={play}>Play {swap}</Button>
    </div>
  );
}

const meta = {
  title: 'Board/Moves',
  component: OneMove,
  args: { board: TOP, swap: 'c1-c2', seed: '5', speed: 1 },
  argTypes: { speed: { control: { type: 'range', min: 0.1, max: 3, step: 0.1 } } },
} satisfies Meta<typeof OneMove>;
export default meta;

type Story = StoryObj<typeof meta>;

const shows =
  (text: RegExp): Story['play'] =>
  async ({ canvas, canvasElement, userEvent }) => {
    const patient = { timeout: 60_000 };
    await userEvent.click(canvas.getByRole('button', { name: /^Play/ }));
    await canvas.findAllByText(text, {}, patient);
    await waitFor(
      () => expect(canvas.getByRole('grid')).toHaveAttribute('aria-busy', 'false'),
      patient,
    );
    await expect(canvasElement.querySelectorAll('[data-gem]')).toHaveLength(
      canvas.getAllByRole('gridcell').length,
    );
  };

export const Swap: Story = { play: shows(/3 gems, 3 points/) };
export const RefusedSwap: Story = { args: { swap: 'g8-h8' }, play: shows(/No move spent/) };
export const LShapedClear: Story = { args: { board: ELL, swap: 'c2-c3' }, play: shows(/^\+5$/) };
export const FourInARow: Story = {
  args: { board: '00301123/34012345/51234512/23451234/45123451' },
  play: shows(/Four in a row/),
};
export const FiveInARow: Story = {
  args: { board: '00300123/34012345/51234512/23451234/45123451' },
  play: shows(/Five in a row/),
};
export const LongCascade: Story = {
  args: { board: CHAIN, swap: 'c6-c7', seed: '22' },
  play: shows(/^×8$/),
};
export const Reshuffle: Story = { args: { seed: '1' }, play: shows(/No swaps left/) };
