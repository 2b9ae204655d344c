import { expect, test } from 'vitest';
import { range } from '../engine';
import { parseExperiment } from './experiment';
import { resultOf } from './report';
import { playScenario } from './simulate';
import { Summary } from './summary';
import { playTypical } from './typical';

function play(fields, count) {
  const [scenario] = parseExperiment(fields).scenarios;
  const runs = range(count).map((index) => playScenario(scenario, index));
  const summary = new Summary();
  runs.forEach(({ outcome }) => summary.add(outcome));
  const result = resultOf(scenario, summary);
  const typical = playTypical(result);
  const isTypical = ({ setup }) => setup.seed === typical.setup.seed;
  return { runs, typical, isTypical, winRate: result.report.winRate?.mean };
}

test('the typical game of a level is a win exactly where most games are won', () => {
  const mostlyWon = ['a', 'b', 'c'].flatMap((seed) =>
    ['9', '14', '18'].map((moves) => {
      const { runs, isTypical, winRate } = play({ goal: '10red', moves, seed }, 21);
      const { outcome } = runs.find(({ games }) => isTypical(games[0]));
      expect(outcome.values.winRate === 1).toBe(winRate > 0.5);
      return winRate > 0.5;
    }),
  );
  expect(new Set(mostlyWon).size).toBe(2);
});

test('in free play it has the median score', () => {
  const { runs, typical } = play({ moves: '5' }, 21);
  const scores = runs.map(({ outcome }) => outcome.values.score).sort((a, b) => a - b);
  expect(typical.tally.score).toBe(scores[10]);
});

test('in a campaign it is the usual kind of attempt', () => {
  const { runs, isTypical, winRate } = play({ campaign: 'yes' }, 3);
  const { games, wins } = runs.find((run) => run.games.some(isTypical));
  expect(wins[games.findIndex(isTypical)]).toBe(winRate > 0.5);
});
