import { expect, test } from 'vitest';
import { playRandomly } from '../../testing/games';
import { FAIR } from '../dealers';
import { randomStream, range, stepsOf } from '../engine';
import { parseSetup, swapName } from '../formats';
import { advise, playOut, tallyMove } from '../game';
import { levelReferee, newAttempt, parseLevel, wantsOf } from '../levels';
import { rulesetOf } from '../rulesets';
import { afterSwap, GoalTracker } from '../search';
import { rateSwaps } from '.';

const LAYOUT = '......./......./.0k.s.1k./xj.._..x/.jj.j.j_.j.jsj';
const NOTHING = { points: 0, byColor: [], jelly: 0, crates: 0, locks: 0 };

function movesToWin(fields, bot, seed) {
  const level = parseLevel({ moves: '200', ...fields });
  const referee = levelReferee(level, () => ({ dealing: FAIR }));
  return playOut(newAttempt(level, seed), referee, FAIR, bot).game.turns;
}

test.each([{}, { ruleset: 'arcade', colors: '4', board: LAYOUT }])(
  'a search counts what the rules count, for every target: %j',
  (fields) => {
    for (const move of playRandomly(parseSetup(fields, 'goal'), 25).moves) {
      const { board } = move.before;
      const search = rulesetOf(board).searchBoard(board);
      const swap = search
        .swaps()
        .find(
          (each) => String(search.pairOf(each).toSorted()) === String(move.action.pair.toSorted()),
        );
      const nearer = (wants) => {
        const goal = GoalTracker.of(board, { ...NOTHING, ...wants });
        const { distance } = goal;
        afterSwap(search, swap).link(goal);
        return distance - goal.distance;
      };
      const { byColor, broken } = tallyMove(move, undefined, 1);
      const [{ hits = [] }] = stepsOf(move.steps, 'clear');
      expect(nearer({ byColor: [0, 99] })).toBe(byColor[1]);
      expect(nearer({ jelly: 99 })).toBe(broken?.jelly ?? 0);
      expect(nearer({ locks: 99 })).toBe(broken?.locks ?? 0);
      expect(nearer({ crates: 99 })).toBe(
        hits.filter(({ effect }) => /cracked|broken/.test(effect)).length,
      );
    }
  },
);

test.each(['casual', 'planner'])('%s takes the swap that its goal asks for', (bot) => {
  const level = parseLevel({ goal: '3red', board: '00102/23451/45123/12045/33234' });
  const { position, tally } = newAttempt(level, '1');
  const choice = (gem) =>
    swapName(position.board, advise(position, bot, wantsOf([{ count: 3, gem }], tally)).pair);
  expect(rulesetOf(position.board).legalSwaps(position.board).length).toBeLessThan(5);
  expect([choice(0), choice(3)]).toEqual(['c1-d1', 'c5-d5']);
});

test('casual sees four swaps, and not always the same', () => {
  const { board } = newAttempt(parseLevel({ level: '18' }), '1').position;
  const seen = range(5).map((n) =>
    rateSwaps('casual', board, 'cascade', randomStream('seen', 'bot', n)).filter(
      ({ value }) => value > -Infinity,
    ),
  );
  expect(seen.map(({ length }) => length)).toEqual([4, 4, 4, 4, 4]);
  expect(new Set(seen.map(JSON.stringify)).size).toBeGreaterThan(1);
});

test('playing for the goal takes fewer moves', () => {
  const level = { ruleset: 'arcade', colors: '5', board: LAYOUT, goal: 'jelly-crates' };
  const total = (bot) => range(4).flatMap((n) => movesToWin(level, bot, `fewer ${n}`)).length;
  const [random, sure, casual, planner] = ['random', 'sure', 'casual', 'planner'].map(total);
  expect(casual).toBeLessThan(0.8 * random);
  expect(planner).toBeLessThan(0.9 * Math.min(sure, casual));
});

test('a bot never sees the limit', () => {
  const swaps = (moves) =>
    movesToWin({ goal: '99red', moves }, 'casual', '1').map(({ action }) => action);
  expect(swaps('9').slice(0, 4)).toEqual(swaps('4'));
});
