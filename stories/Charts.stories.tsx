import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { BiasChart } from '../src/components/charts/BiasChart';
import { Distribution } from '../src/components/charts/Distribution';
import { EstimateChart, type Point } from '../src/components/charts/EstimateChart';
import { EvidenceChart } from '../src/components/charts/EvidenceChart';
import { judgeGame } from '../src/core/detector/verdict';
import { range } from '../src/core/engine';
import { parseExperiment, type ExperimentFields } from '../src/core/lab/experiment';
import { estimateIn, resultOf, type ScenarioResult } from '../src/core/lab/report';
import type { Scenario } from '../src/core/lab/scenario';
import { playBatch, playScenario } from '../src/core/lab/simulate';
import { Summary } from '../src/core/lab/summary';
import { direct, inputsOf, NEW_CAREER } from '../src/core/levels';
import { check } from './support/check';
import { boxed } from './support/frames';

/** Each chart is drawn from games that bots play as the story opens. */
const meta = { title: 'Screens/Lab', decorators: [boxed('auto', '36rem')] } satisfies Meta;
export default meta;

function measure(fields: ExperimentFields): ScenarioResult[] {
  return parseExperiment(fields).scenarios.map((scenario) => {
    const summary = new Summary();
    playBatch(scenario, 0, 30).forEach((outcome) => summary.add(outcome));
    return resultOf(scenario, summary);
  });
}

const pointsOf = (fields: ExperimentFields, at: (scenario: Scenario) => Point['at']): Point[] =>
  measure({ ...fields, bot: 'random,sure', moves: '10' }).map((result) => ({
    ...estimateIn(result, 'score'),
    at: at(result.scenario),
    series: result.scenario.bot,
    onPick: fn(),
  }));

const isNamed = (name: RegExp): StoryObj['play'] =>
  check(({ canvas }) => expect(canvas.getByRole('img', { name })).toBeVisible());

export const ScoreAcrossBiases: StoryObj = {
  render: () => (
    <EstimateChart
      measure="score"
      axis="Bias"
      points={pointsOf({ bias: '-1,0,0.5' }, ({ dealing }) => dealing.bias)}
    />
  ),
  play: isNamed(/Score for each setting/),
};

export const ScoreByDealer: StoryObj = {
  render: () => (
    <EstimateChart
      measure="score"
      points={pointsOf({ dealer: 'stingy,fair' }, ({ dealing }) => dealing.dealer)}
    />
  ),
  play: isNamed(/95% intervals/),
};

export const SpreadOfScores: StoryObj = {
  render: () => (
    <Distribution label="Score" unit="games" bins={measure({})[0].distributions.score} />
  ),
  play: check(async ({ canvasElement }) => {
    const shares = [...canvasElement.querySelectorAll('td')].map((cell) =>
      parseFloat(cell.textContent),
    );
    await expect(Math.round(shares.reduce((sum, share) => sum + share))).toBe(100);
  }),
};

export const MountingEvidence: StoryObj = {
  render() {
    const { games } = playScenario(parseExperiment({ bias: '0.5' }).scenarios[0], 0);
    return <EvidenceChart {...judgeGame(games[0])} />;
  },
  play: isNamed(/evidence for rigging/),
};

export const BiasUnderADirector: StoryObj = {
  render() {
    const career = { ...NEW_CAREER, recent: Array(10).fill(true) };
    const moves = range(30).map((move) => {
      const game = {
        progress: Math.min(0.95, (move / 26) ** 1.4),
        movesUsed: move,
        movesLeft: 30 - move,
      };
      const { dealing, effects } = direct('profit', inputsOf(career, game, 0));
      return {
        move: move + 1,
        isBomb: false,
        bias: dealing.bias,
        effects: effects.filter(({ bias }) => bias !== 0),
        progress: game.progress,
      };
    });
    return <BiasChart turns={moves} purchases={[25]} />;
  },
  play: check(({ canvas }) => expect(canvas.getByText('Near miss')).toBeInTheDocument()),
};
