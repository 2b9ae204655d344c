import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { useStore } from 'zustand';
import { Board } from '../src/components/board/Board';
import { loadArcadeArt } from '../src/components/board/useArcadeArt';
import { Button } from '../src/components/ui/Button';
import { diffOf, diffsOf, framesOf, stillFrame } from '../src/core/playback';
import { systemClock } from '../src/platform/clock';
import { createTimeline } from '../src/store/player/timeline';
import { showpiece, SHOWPIECES, type Showpiece } from '../src/testing/showpieces';
import { check } from './support/check';
import { SWITCH } from './support/controls';

interface Props {
  readonly name: Showpiece;
  /** Plays one step per press, as the stepper does. */
  readonly stepwise?: boolean;
}

function ArcadeMove({ name, stepwise }: Props): ReactNode {
  const { move } = useMemo(() => showpiece(name), [name]);
  const pair = move.action.kind === 'swap' ? move.action.pair : undefined;
  const timeline = useMemo(() => {
    const { before, steps } = move;
    const start = stillFrame(before.board);
    const frames = framesOf(
      start,
      stepwise ? steps.flatMap((step) => diffOf(step) ?? []) : diffsOf(steps),
    );
    const parts = [[start], ...(stepwise ? frames.map((frame) => [frame]) : [frames])];
    const script = { opensAt: 0, last: parts.length - 1, pauseSeconds: 0 };
    return createTimeline({ ...script, framesTo: (cursor) => parts[cursor] }, systemClock);
  }, [move, stepwise]);
  const { frame, cursor, last, onSeek } = useStore(timeline);
  return (
    <>
      <div style={{ width: '100%', height: 'min(20rem, 100vw - 2rem)', marginBottom: '1rem' }}>
        <Board frame={frame} highlighted={cursor === 0 ? pair : undefined} />
      </div>
      <Button
        variant="primary"
        icon={cursor === last ? 'restart' : 'play'}
        onClick={() => onSeek(cursor === last ? 0 : cursor + 1)}
      >
        {cursor === last ? 'Rewind' : stepwise ? 'Step' : 'Play'}
      </Button>
    </>
  );
}

/** How each special is made, and what it does alone or swapped with another. Press Play. */
const meta = {
  title: 'Board/Arcade moves',
  component: ArcadeMove,
  loaders: [async () => void (await loadArcadeArt())],
  args: { stepwise: false },
  argTypes: { stepwise: SWITCH, name: { control: 'select', options: Object.keys(SHOWPIECES) } },
} satisfies Meta<typeof ArcadeMove>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ForgingAStripe: Story = {
  args: { name: 'a stripe is forged' },
  play: check(async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Play' }));
    await expect(
      await canvas.findByRole('gridcell', { name: /red, stripe down/ }, { timeout: 10_000 }),
    ).toBeVisible();
  }),
};
export const ForgingABlast: Story = { args: { name: 'a blast is forged' } };
export const ForgingAPrism: Story = { args: { name: 'a prism is forged' } };
export const Chain: Story = { args: { name: 'chain' } };
export const APrismIsHit: Story = { args: { name: 'a prism is hit' } };
export const JellyAndBlockersBreak: Story = { args: { name: 'blockers' } };
export const StripeAndStripe: Story = { args: { name: 'stripe-stripe' } };
export const StripeAndBlast: Story = { args: { name: 'stripe-blast' } };
export const BlastAndBlast: Story = { args: { name: 'blast-blast' } };
export const PrismAndGem: Story = { args: { name: 'prism-gem' } };
export const PrismAndStripe: Story = { args: { name: 'prism-stripe' } };
export const PrismAndBlast: Story = { args: { name: 'prism-blast' } };
export const PrismAndPrism: Story = { args: { name: 'prism-prism' } };
export const StepByStep: Story = { args: { name: 'chain', stepwise: true } };
