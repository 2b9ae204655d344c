import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { expect, waitFor } from 'storybook/test';
import { useStore } from 'zustand';
import { Button } from '../src/components/ui/Button';
import type { Swap } from '../src/core/engine';
import { InputError, orRefusal, swapName } from '../src/core/formats';
import type { Game } from '../src/core/game';
import { CHAIN, ELL, TOP } from '../src/testing/boards';
import { GameMessage } from '../src/views/game/GameMessage';
import { GameBoard } from '../src/views/game/GameBoard';
import { check } from './support/check';
import { SPEED, TEXT } from './support/controls';
import { gameFrom } from './support/samples';
import { readSwap, Unfinished } from './support/typed';
import { useGame } from './support/useGame';

const LAYOUT: CSSProperties = {
  display: 'grid',
  grid: 'min(28rem, 100dvh - 11rem, 100vw - 2rem) 3rem auto / 100%',
  gap: '0.5rem',
  placeItems: 'center',
  width: '100%',
  textAlign: 'center',
};

interface Props {
  /** Rows of digits, with slashes between them. */
  board: string;
  /** Two neighbors, such as `c1-c2`. */
  swap: string;
  /** Decides the new gems. */
  seed: string;
  speed: number;
}

function OneMove({ board, swap, seed, speed }: Props): ReactNode {
  const move = useMemo(
    () =>
      orRefusal(() => {
        const game = gameFrom({ board, seed });
        return { game, pair: readSwap(game.start, swap) };
      }),
    [board, seed, swap],
  );
  return move instanceof InputError ? (
    <Unfinished reason={move} />
  ) : (
    <Table {...move} speed={speed} />
  );
}

function Table({ game, pair, speed }: { game: Game; pair: Swap; speed: number }): ReactNode {
  const store = useGame(game, speed);
  const untouched = useStore(store, (state) => state.game === game && state.status === 'idle');

  function play(): void {
    store.load(game);
    store.act({ kind: 'swap', pair });
  }

  return (
    <div style={LAYOUT}>
      <GameBoard store={store} highlighted={untouched ? pair : undefined} />
      <p>
        <GameMessage store={store} opening="Swap the marked gems, or press the button." />
      </p>
      <Button variant="primary" icon="play" onClick={play}>
        Play {swapName(game.start, pair)}
      </Button>
    </div>
  );
}

/** One move on a real game store. Press its button, or swap the gems yourself. */
const meta = {
  title: 'Board/Moves',
  component: OneMove,
  args: { board: TOP, swap: 'c1-c2', seed: '5', speed: 1 },
  argTypes: { board: TEXT, swap: TEXT, seed: TEXT, speed: SPEED },
} satisfies Meta<typeof OneMove>;
export default meta;

type Story = StoryObj<typeof meta>;

const shows = (text: RegExp): Story['play'] =>
  check(async ({ canvas, canvasElement, userEvent }) => {
    const patient = { timeout: 60_000 };
    await userEvent.click(canvas.getByRole('button', { name: /^Play/ }));
    await canvas.findAllByText(text, {}, patient);
    await waitFor(
      () => expect(canvas.getByRole('grid')).toHaveAttribute('aria-busy', 'false'),
      patient,
    );
    await expect(canvasElement.querySelectorAll('[data-gem]')).toHaveLength(64);
  });

export const ThreeInARow: Story = { play: shows(/3 gems, 3 points/) };
export const SwapRefused: Story = { args: { swap: 'g8-h8' }, play: shows(/No move spent/) };
export const ClearInAnL: Story = { args: { board: ELL, swap: 'c2-c3' }, play: shows(/^\+5$/) };
export const FourInARow: Story = {
  args: { board: TOP.replace('00345', '00301') },
  play: shows(/Four in a row/),
};
export const FiveInARow: Story = {
  args: { board: TOP.replace('00345', '00300') },
  play: shows(/Five in a row/),
};
export const LongCascade: Story = {
  args: { board: CHAIN, swap: 'c6-c7', seed: '22' },
  play: shows(/Combo ×8/),
};
export const NoSwapsLeft: Story = { args: { seed: '1' }, play: shows(/No swaps left/) };
