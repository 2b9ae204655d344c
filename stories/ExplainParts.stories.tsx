import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { CodeView } from '../src/components/explain/CodeView';
import { FlagGrid } from '../src/components/explain/FlagGrid';
import { NumberGrid } from '../src/components/explain/NumberGrid';
import { Outcomes } from '../src/components/explain/Outcomes';
import { StateDiagram } from '../src/components/explain/StateDiagram';
import { Transport } from '../src/components/timeline/Transport';
import { dealingOf, type DealerName } from '../src/core/dealers';
import { stepsOf } from '../src/core/engine';
import { resolveMove, type Move } from '../src/core/game';
import { ELL } from '../src/testing/boards';
import { DealersHand } from '../src/views/explain/stepper/DealersHand';
import { SOURCES } from '../src/views/explain/stepper/sources';
import { Worth } from '../src/views/explain/stepper/Worth';
import { boxed } from './support/frames';
import { gameFrom } from './support/samples';

const PAIR = [10, 18] as const;
const moveBy = (dealer: DealerName): Move =>
  resolveMove(
    gameFrom({ board: ELL }).position,
    { kind: 'swap', pair: PAIR },
    dealingOf(dealer, 1),
  );
const { steps } = moveBy('fair');
const [cleared] = stepsOf(steps, 'clear');

const meta = { title: 'Explain/Parts', decorators: [boxed('auto', '30rem')] } satisfies Meta;
export default meta;

export const Numbers: StoryObj = {
  decorators: [boxed('20rem')],
  render: () => <NumberGrid board={cleared.board} marks={cleared.cells} lit={0} />,
  play: ({ canvas }) => expect(canvas.getAllByRole('cell', { name: '-1' })).toHaveLength(5),
};
export const Flags: StoryObj = {
  render: () => <FlagGrid size={cleared.board} flags={stepsOf(steps, 'scan')[0].flags} />,
  play: ({ canvas }) =>
    expect(canvas.getByRole('img')).toHaveAccessibleName('Flagged: c3 d3 e3 c4 c5'),
};
export const States: StoryObj = { render: () => <StateDiagram state="fill" /> };
export const Code: StoryObj = { render: () => <CodeView label="Scan" code={SOURCES.line.code} /> };
export const Controls: StoryObj = {
  render: () => (
    <Transport
      unit="step"
      cursor={0}
      last={7}
      position="Start"
      playing={false}
      onSeek={fn()}
      onPlaying={fn()}
    />
  ),
  play: ({ canvas }) =>
    expect(canvas.getByRole('button', { name: 'Previous step' })).toBeDisabled(),
};
export const HandOfOdds: StoryObj = {
  render: () => <DealersHand fill={stepsOf(moveBy('weighted').steps, 'fill')[0]} />,
};
export const HandOfSearch: StoryObj = {
  render: () => <DealersHand fill={stepsOf(moveBy('cruel').steps, 'fill')[0]} />,
  play: ({ canvas }) => expect(canvas.getByText(/Of every possible fill/)).toBeVisible(),
};
export const WhatItWasWorth: StoryObj = {
  render: () => <Worth move={moveBy('generous')} />,
};
export const TwoOutcomes: StoryObj = {
  render: () => <Outcomes moves={[moveBy('cruel'), moveBy('generous')]} />,
};
