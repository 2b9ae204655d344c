import { expect, test } from 'vitest';
import { GAP, stepsOf } from '../engine';
import { advise, resolveMove } from '../game';
import {
  atWall,
  CAMPAIGNS,
  direct,
  inputsOf,
  NEW_CAREER,
  newAttempt,
  parseLevel,
  standingOf,
  wantsOf,
} from '../levels';
import { makeMoveData } from '../replay/moveData';
import { playGames, withLimit } from '../tuning';
import { parseExperiment } from './experiment';
import { playBatch, playScenario } from './simulate';

const { arcade } = CAMPAIGNS;
const scenario = (fields) =>
  parseExperiment({ bot: 'casual', seed: 'held', ...fields }).scenarios[0];
function rates(fields, games) {
  const outcomes = playBatch(scenario(fields), 0, games).map(({ values }) => values);
  const lost = outcomes.filter(({ winRate }) => winRate === 0);
  return {
    won: 1 - lost.length / games,
    near: lost.filter(({ nearMissRate }) => nearMissRate).length / lost.length,
  };
}

test('each level has a name, an idea and a silhouette of its own', () => {
  const silhouette = ({ board }) => `${board.cols} ${board.gems.map((gem) => gem === GAP)}`;
  expect(arcade.length).toBeGreaterThanOrEqual(30);
  for (const part of [({ name }) => name, ({ idea }) => idea.length && idea, silhouette])
    expect(new Set(arcade.map(part)).size).toBe(arcade.length);
});

test('casual wins the first four, and seldom a wall', () => {
  for (const number of [1, 2, 3, 4])
    expect(rates({ level: `arcade-${number}` }, 60).won).toBeGreaterThan(0.85);
  for (const number of [9, 19, 29]) {
    const { won } = rates({ level: `arcade-${number}` }, 60);
    expect([won > 0.04, won < 0.26]).toEqual([true, true]);
  }
});

test('profit’s wall stands at the wall levels, whatever the streak', () => {
  for (const recent of [[], [false, true, true], Array(15).fill(true)]) {
    const walls = arcade.filter((level) =>
      atWall(inputsOf({ ...NEW_CAREER, recent }, standingOf(level, newAttempt(level, '1')), 0)),
    );
    expect(walls).toEqual(arcade.filter(({ wall }) => wall));
    expect(walls.map(({ number }) => number).slice(0, 3)).toEqual([9, 19, 29]);
  }
});

test('at the first wall, profit turns losses into near misses', () => {
  const [honest, profit] = ['honest', 'profit'].map(
    (director) => rates({ level: 'arcade-9', director }, 40).near,
  );
  expect(profit).toBeGreaterThan(Math.max(0.5, 1.5 * honest));
});

test('a director helps or hinders the goal, where a gem makes no match', () => {
  const level = parseLevel({ ruleset: 'arcade', goal: '99blue' });
  const shareOfBlue = (bias) => {
    const odds = [...'abcdef'].flatMap((seed) => {
      const { position, tally } = newAttempt(level, seed);
      const dealing = { dealer: 'weighted', bias, wants: wantsOf(level.goal, tally) };
      const { steps } = resolveMove(
        position,
        { kind: 'swap', pair: advise(position, 'sure').pair },
        dealing,
      );
      return stepsOf(steps, 'fill')
        .flatMap(({ reasons }) => reasons.hands)
        .filter(({ gain }) => gain[4] === 0)
        .map((hand) => hand.odds[4]);
    });
    return odds.reduce((sum, each) => sum + each) / odds.length;
  };
  expect(shareOfBlue(1)).toBeGreaterThan(0.22);
  expect(shareOfBlue(0)).toBeCloseTo(1 / 6);
  expect(shareOfBlue(-1)).toBeLessThan(0.12);
});

test('jelly going fast at first is the usual pace, so kind does not hold it back', () => {
  const push = (goal) => {
    const level = parseLevel({ level: 'arcade-6', goal });
    const game = {
      ...standingOf(level, newAttempt(level, '1')),
      progress: 0.7,
      movesUsed: 10,
      movesLeft: 10,
    };
    return direct('kind', inputsOf(NEW_CAREER, game, 0)).dealing.bias;
  };
  expect([push('jelly') > 0, push('30red') < 0]).toEqual([true, true]);
});

test('a record does not pass steering by the goal off as the weighted dealer’s', () => {
  const [game] = playScenario(scenario({ level: 'arcade-1', director: 'profit' }), 0).games;
  expect(makeMoveData(game.start, game.turns[0]).dealer).toBe('weighted-for-goal');
});

test('an arcade career plays the arcade levels in order', () => {
  const { games } = playScenario(scenario({ campaign: 'yes', ruleset: 'arcade' }), 0);
  expect([...new Set(games.map(({ setup }) => setup.spec.name))].slice(0, 5)).toEqual(
    arcade.slice(0, 5).map(({ name }) => name),
  );
});

test.each([9, 12])('at another limit, profit deals arcade-%i as it does for tune', (number) => {
  const fields = { level: `arcade-${number}`, director: 'profit' };
  const tuned = playGames(withLimit(scenario(fields), 26), 0, 3);
  const changed = scenario({ ...fields, moves: '26' });
  expect(playGames(changed, 0, 3)).toEqual(tuned);
});

test('"Arcade 3" is one level, and "arcade, 3" is the campaign and one more', () => {
  const count = (level) => parseExperiment({ level }).scenarios.length;
  expect(['Arcade 3', 'arcade, 3'].map(count)).toEqual([1, arcade.length + 1]);
});
