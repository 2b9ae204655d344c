import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { CodeEditor } from '../src/components/dealer/CodeEditor';
import { OwnDealerPicker } from '../src/components/dealer/DealerPicker';
import { ReportCardTable } from '../src/components/dealer/ReportCardTable';
import { SampleHole } from '../src/components/dealer/SampleHole';
import { dealingOf } from '../src/core/dealers';
import { gradeGame, reportCardOf } from '../src/core/detector/reportCard';
import { range } from '../src/core/engine';
import { parseBoard } from '../src/core/formats';
import { DEFAULT_RULES } from '../src/core/game';
import { dealOnce } from '../src/core/game/move';
import { STARTERS } from '../src/views/dealer/starters';
import { check } from './support/check';
import { boxed } from './support/frames';

/** The parts of the page where a dealer is written. No code runs in these stories. */
const meta: Meta = { title: 'Rigging/Your own dealer', decorators: [boxed('auto', '32rem')] };
export default meta;

function Editing(): ReactNode {
  const [code, setCode] = useState(STARTERS.weighted.replace('Math', 'Maths'));
  return <CodeEditor code={code} faultyLine={4} onChange={setCode} onTooLong={() => undefined} />;
}

export const EditorWithAMistake: StoryObj = {
  render: () => <Editing />,
  play: check(({ canvasElement }) =>
    expect(canvasElement.querySelector('[class*=faulty]')).toHaveTextContent('Maths.exp'),
  ),
};

const BOARD = parseBoard('44.34/30340/00320/43415/03221');

export const OddsInAHole: StoryObj<{ bias: number }> = {
  args: { bias: 0.5 },
  argTypes: { bias: { control: { type: 'range', min: -1, max: 1, step: 0.05 } } },
  render({ bias }) {
    const { reasons } = dealOnce(
      BOARD,
      { seed: '1', rules: DEFAULT_RULES },
      dealingOf('weighted', bias),
    );
    return <SampleHole board={BOARD} hand={'hands' in reasons ? reasons.hands[0] : undefined} />;
  },
  play: check(({ canvas }) => expect(canvas.getAllByText('35%')).toHaveLength(2)),
};

export const ReportCard: StoryObj = {
  render() {
    const grades = range(12).map((n) =>
      gradeGame({ seed: String(n), rules: DEFAULT_RULES }, dealingOf('stingy')),
    );
    return <ReportCardTable card={reportCardOf(grades)} />;
  },
  play: check(({ canvas }) =>
    expect(canvas.getByRole('status')).toHaveTextContent('caught too often'),
  ),
};

function Picking(): ReactNode {
  const [chosen, setChosen] = useState('miser.js');
  const dealers = [
    { name: 'miser.js', trusted: true },
    { name: 'gift.js', trusted: false },
  ];
  return <OwnDealerPicker dealers={dealers} chosen={chosen} onChange={setChosen} />;
}

export const InTheList: StoryObj = {
  render: () => <Picking />,
  play: check(({ canvas }) =>
    expect(canvas.getByRole('radio', { name: 'miser.js' })).toBeChecked(),
  ),
};
