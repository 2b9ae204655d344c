import { expect, test } from 'vitest';
import { FAIR } from '../dealers';
import { range } from '../engine';
import { readField } from '../formats';
import { playBatch } from '../lab/simulate';
import { parseLevel } from '../levels';
import { describeBottlenecks } from '../words/tuning';
import {
  curveIn,
  bottlenecksOf,
  nextRound,
  playGames,
  spreadOver,
  tune,
  winShare,
  withPlayed,
} from '.';

const play = async (...order) => playGames(...order);
const arcade = (board, goal) => parseLevel({ ruleset: 'arcade', colors: '4', board, goal });
const WELLS = arcade('...../...../.j.j.j../..x../.._..', 'jelly-9red');
const SMALL = parseLevel({ cols: '6', rows: '6', colors: '5', goal: '12red' });

/** By the lab's own way, in which a game ends at its limit. */
function simulated({ level, ...playtest }, moveLimit, games) {
  const scenario = {
    ...playtest,
    dealing: FAIR,
    rules: level.rules,
    board: level.board,
    moveLimit,
    level: { ...level, moveLimit },
  };
  return playBatch(scenario, 0, games).filter(({ values }) => values.winRate).length / games;
}

test.each([
  ['arcade', WELLS, 0.6],
  ['classic', SMALL, 0.3],
])(
  'on fresh seeds, a tuned %s limit wins the share, and one move fewer does not',
  async (_, level, share) => {
    const games = 200;
    const playtest = { level, bot: 'casual', seed: 'tuned' };
    const { found, curve } = await tune(playtest, share, games, play);
    expect(curve[found.limit - 2].mean).toBeLessThan(share);
    const fresh = (limit) => simulated({ ...playtest, seed: 'fresh' }, limit, games);
    // Two samples, each with its error.
    const error = 1.96 * Math.sqrt((2 * share * (1 - share)) / games);
    expect(fresh(found.limit)).toBeGreaterThan(share - error);
    expect(fresh(found.limit - 1)).toBeLessThan(share + error);
  },
);

test.each(['honest', 'kind'])(
  'under %s, the curve is what playing each limit gives',
  async (director) => {
    const playtest = { level: SMALL, bot: 'casual', seed: '1', director };
    const { found, curve } = await tune(playtest, 0.5, 16, spreadOver(3, play));
    expect(curve).toHaveLength(director === 'honest' ? 200 : found.limit);
    for (const { limit, mean } of curve.slice(found.limit - 3, found.limit))
      expect(mean).toBe(simulated(playtest, limit, 16));
  },
);

test('under a director, a limit gets all of its games unless it is out of reach, and none twice', async () => {
  const asked = [];
  // At a limit of 2, the first 16 games win 25%, and all 64 win 81%.
  async function made({ level: { moveLimit } }, from, count) {
    const numbers = range(count).map((n) => from + n);
    asked[moveLimit] = [...(asked[moveLimit] ?? []), ...numbers];
    const wonAt = (n) => (moveLimit > 1 && n >= 12 ? 2 : Infinity);
    return numbers.map((n) => ({ wonAt: wonAt(n), metAt: [wonAt(n)], clearedAt: [] }));
  }
  const playtest = { level: SMALL, bot: 'casual', seed: '1', director: 'kind' };
  const { found } = await tune(playtest, 0.6, 64, spreadOver(2, made));
  expect(found).toMatchObject({ limit: 2, games: 64, mean: 52 / 64 });
  expect(asked.slice(1)).toEqual([range(16), range(64)]);
});

function findings(level, games) {
  const playtest = { level, bot: 'casual', seed: '1' };
  return describeBottlenecks(
    level,
    'casual',
    bottlenecksOf(playtest, playGames(playtest, 0, games)),
  );
}

test('the target and the cell that hold a bot up are named', () => {
  const [target, cells] = findings(arcade('...../...../..j.../...../.jj....', '1red-jelly'), 20);
  expect(target).toMatch(
    /^The hardest target is all the jelly: it comes last in (100|9\d)% of games/,
  );
  expect(cells).toMatch(/^Cleared last: a5, in (100|[89]\d)% of games/);
});

test('a level that is never won says why', () => {
  // Only a prism with a prism could reach a1, and three cells in a line earn no special.
  expect(findings(arcade('x____/_____/__.._/__.._/__.._', 'crates'), 2).slice(0, 4)).toEqual([
    'The casual bot wins none of 2 games in 200 moves.',
    'It never gets all the crates.',
    'It never clears a1.',
    'No match can reach a1: only a special could.',
  ]);
});

test.each([
  ['honest', ['casual', 'random', 'greedy', 'sure', 'ev', 'planner']],
  ['kind', ['casual']],
])('the editor’s games under %s start with a few of the chosen bot, and end', (director, bots) => {
  const chosen = { level: { ...SMALL, moveLimit: 5 }, bot: 'casual', seed: '1', director };
  const rounds = [];
  let soFar = {};
  for (let round; (round = nextRound(soFar, chosen)); rounds.push(round))
    soFar = withPlayed(soFar, round.playtest, Array(round.count).fill({ wonAt: 7 }));
  expect(rounds[0]).toEqual({ playtest: chosen, from: 0, count: 4 });
  expect([...new Set(rounds.map(({ playtest }) => playtest.bot))]).toEqual(bots);
  expect(
    curveIn(soFar, chosen)
      .slice(0, 7)
      .map(({ mean }) => mean),
  ).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

test('a share is read however it is written', () => {
  const read = (win) => readField({ win }, 'win', winShare);
  expect(['0.6', '.6', '0,6', '60%', '60 %', '60', '1', '1%', '57%'].map(read)).toEqual([
    0.6, 0.6, 0.6, 0.6, 0.6, 0.6, 1, 0.01, 0.57,
  ]);
  for (const bad of ['0', '1.5', '101%', 'most', '-1'])
    expect(() => read(bad)).toThrow('win must be a share');
});
