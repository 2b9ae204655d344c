import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Board } from '../src/components/board/Board';
import { CodeView } from '../src/components/explain/CodeView';
import { NumberGrid } from '../src/components/explain/NumberGrid';
import { Outcomes } from '../src/components/explain/Outcomes';
import { PaintBoard } from '../src/components/explain/PaintBoard';
import { PanelButtons, Part, Terms } from '../src/components/explain/PanelParts';
import { StateDiagram } from '../src/components/explain/StateDiagram';
import { TwinGrids } from '../src/components/explain/TwinGrids';
import { Transport } from '../src/components/timeline/Transport';
import { dealingOf, type DealerName } from '../src/core/dealers';
import { stepsOf } from '../src/core/engine';
import { resolveMove, type Move } from '../src/core/game';
import { stillFrame } from '../src/core/playback';
import { ELL } from '../src/testing/boards';
import { linesStarting } from '../src/views/explain/code/listings';
import { RULES } from '../src/views/explain/code/sources';
import { DealersHand } from '../src/views/explain/stepper/DealersHand';
import { DIAGRAM } from '../src/views/explain/stepper/diagram';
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
const [scanned] = stepsOf(steps, 'scan');
const [cleared] = stepsOf(steps, 'clear');

const meta = { title: 'Explain/Parts', decorators: [boxed('auto', '30rem')] } satisfies Meta;
export default meta;

export const Numbers: StoryObj = {
  decorators: [boxed('20rem')],
  render: () => <NumberGrid board={cleared.board} marks={cleared.cells} lit={0} />,
  play: ({ canvas }) => expect(canvas.getAllByRole('cell', { name: '-1' })).toHaveLength(5),
};
export const Flags: StoryObj = {
  decorators: [boxed('20rem')],
  render: () => <NumberGrid board={scanned.board} flags={scanned.flags} />,
  play: ({ canvasElement }) =>
    expect(canvasElement.querySelectorAll('[data-flagged]')).toHaveLength(5),
};
export const Twins: StoryObj = {
  decorators: [boxed('16rem')],
  render: () => (
    <TwinGrids
      size={cleared.board}
      gems={<Board frame={stillFrame(cleared.board)} />}
      numbers={<NumberGrid board={cleared.board} />}
    />
  ),
};
export const Painting: StoryObj = {
  render: () => <PaintBoard board={cleared.board} onPaint={fn()} />,
};
export const States: StoryObj = {
  render: () => (
    <div style={{ container: 'diagram / inline-size' }}>
      <StateDiagram rules={DIAGRAM} running="fill" link={2} />
    </div>
  ),
};
export const Code: StoryObj = {
  render: () => (
    <CodeView
      label="Scan"
      code={RULES.scan.code}
      lit={linesStarting(RULES.scan.code, 'if (count')}
    />
  ),
};
export const PanelParts: StoryObj = {
  render: () => (
    <Part
      title="A part"
      picker={
        <div>
          <PanelButtons open="code" news="dealer" onOpen={fn()} />
        </div>
      }
    >
      <Terms
        terms={[
          ['Gems', String(cleared.cells.length)],
          ['Points', String(cleared.points)],
        ]}
      />
    </Part>
  ),
};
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
