import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Board } from '../src/components/board/Board';
import { CodeView } from '../src/components/explain/CodeView';
import { NumberGrid } from '../src/components/explain/NumberGrid';
import { Outcomes } from '../src/components/explain/Outcomes';
import { PanelButtons, Part } from '../src/components/explain/PanelParts';
import { StateDiagram } from '../src/components/explain/StateDiagram';
import { TwinGrids } from '../src/components/explain/TwinGrids';
import { PaintBoard } from '../src/components/paint/PaintBoard';
import { Transport } from '../src/components/timeline/Transport';
import { stepsOf } from '../src/core/engine';
import { stillFrame } from '../src/core/playback';
import { linesStarting } from '../src/views/explain/code/listings';
import { RULES } from '../src/views/explain/code/sources';
import { DealerOdds } from '../src/views/explain/stepper/DealerOdds';
import { DIAGRAM } from '../src/views/explain/stepper/diagram';
import { MoveAverages } from '../src/views/explain/stepper/MoveAverages';
import { check } from './support/check';
import { boxed } from './support/frames';
import { moveBy } from './support/samples';

const { steps } = moveBy('fair');
const [scanned] = stepsOf(steps, 'scan');
const [cleared] = stepsOf(steps, 'clear');

const meta = {
  title: 'Screens/Parts of Explain',
  decorators: [boxed('auto', '30rem')],
} satisfies Meta;
export default meta;

export const NumbersWithHoles: StoryObj = {
  decorators: [boxed('20rem')],
  render: () => <NumberGrid board={cleared.board} highlighted={cleared.cells} lit={0} />,
  play: check(({ canvas }) => expect(canvas.getAllByRole('cell', { name: '-1' })).toHaveLength(5)),
};
export const NumbersFlagged: StoryObj = {
  decorators: [boxed('20rem')],
  render: () => <NumberGrid board={scanned.board} flags={scanned.flags} />,
  play: check(({ canvasElement }) =>
    expect(canvasElement.querySelectorAll('[data-flagged]')).toHaveLength(5),
  ),
};
export const GemsBesideNumbers: StoryObj = {
  decorators: [boxed('16rem')],
  render: () => (
    <TwinGrids
      size={cleared.board}
      gems={<Board frame={stillFrame(cleared.board)} />}
      numbers={<NumberGrid board={cleared.board} />}
    />
  ),
};
export const BoardToPaint: StoryObj = {
  decorators: [boxed('20rem')],
  render: () => <PaintBoard board={cleared.board} onPaint={fn()} />,
};
export const DiagramDuringAFill: StoryObj = {
  render: () => (
    <div style={{ container: 'diagram / inline-size' }}>
      <StateDiagram rules={DIAGRAM} running="fill" round={2} />
    </div>
  ),
};
export const CodeWithALineLit: StoryObj = {
  render: () => (
    <CodeView
      label="Scan"
      code={RULES.scan.code}
      lit={linesStarting(RULES.scan.code, 'if (count')}
    />
  ),
};
export const PanelWithNews: StoryObj = {
  render: () => (
    <Part
      title="A part"
      picker={
        <div>
          <PanelButtons open="code" news="dealer" onOpen={fn()} />
        </div>
      }
    >
      <p>{`${cleared.cells.length} gems were cleared.`}</p>
    </Part>
  ),
};
export const ControlsAtTheStart: StoryObj = {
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
  play: check(({ canvas }) =>
    expect(canvas.getByRole('button', { name: 'Previous step' })).toBeDisabled(),
  ),
};
export const WeightedDealerOdds: StoryObj = {
  render: () => <DealerOdds fill={stepsOf(moveBy('weighted').steps, 'fill')[0]} />,
};
export const CruelDealerOdds: StoryObj = {
  render: () => <DealerOdds fill={stepsOf(moveBy('cruel').steps, 'fill')[0]} />,
  play: check(({ canvas }) => expect(canvas.getByText(/Of every possible fill/)).toBeVisible()),
};
export const AveragesOfARiggedMove: StoryObj = {
  render: () => <MoveAverages move={moveBy('generous')} />,
};
export const CruelBesideGenerous: StoryObj = {
  render: () => <Outcomes moves={[moveBy('cruel'), moveBy('generous')]} />,
};
