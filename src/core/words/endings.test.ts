import { expect, test } from 'vitest';
import { attemptOf, PLAIN_LEVEL, times } from '../../testing/attempts';
import { LEVELS, starsOf } from '../levels';
import { challengeMessage } from './challenge';
import { describeEnding, goalShare, nextStarAt, praiseFor } from './endings';

const winIn = (moves) => [...times(moves - 1, {}), { points: 200 }];

test('one point short is never 100%, and a whole share is not rounded down', () => {
  expect([199 / 200, 999_999 / 1_000_000, 1, 0.29].map(goalShare)).toEqual([
    '99%',
    '99%',
    '100%',
    '29%',
  ]);
});

test.each([
  [winIn(19), {}, 'Won with 1 move to spare.'],
  [winIn(20), {}, 'Won with no move to spare.'],
  [[...times(3, { bomb: true }), ...winIn(10)], {}, 'Won with 10 moves to spare.'],
  [winIn(21), { bought: 1 }, 'Won, with moves that were bought.'],
  [[...times(19, {}), { points: 199 }], {}, 'Out of moves: 1 point short.'],
  [[{ points: 50 }], {}, 'Stopped with 19 moves left: 150 points short.'],
  [[{ points: 50 }], { stuck: true }, 'Stuck: 150 points short.'],
  [winIn(1), { stuck: true }, 'Won with 19 moves to spare.'],
])('an ending is said as it was: %#', (script, changes, said) => {
  const { level, game } = attemptOf(script, changes);
  expect(describeEnding(level, game)).toBe(said);
});

test('a shortfall leaves out the targets that were met', () => {
  const goal = [{ count: 5 }, { count: 1, obstacle: 'crates' }, { count: 2, gem: 0 }];
  const { game } = attemptOf(times(20, { points: 1 }));
  expect(describeEnding({ ...PLAIN_LEVEL, goal }, game)).toBe(
    'Out of moves: 1 crate and 2 red short.',
  );
});

test('praise fits the finish, and differs from one level to the next', () => {
  const praise = (script, changes) => {
    const { level, game } = attemptOf(script, changes);
    return praiseFor(level, game);
  };
  expect(praise(winIn(20))).toBe('On the very last move!');
  expect(praise(winIn(20), { bought: 1 })).not.toMatch(/last move/);
  expect(praise([{ points: 200, bomb: true }])).toBe('Out with a bang!');
  expect(praise([{ points: 200, links: 6 }])).toBe('What a finish!');
  const at = (changes) => praise(winIn(2), { level: { ...PLAIN_LEVEL, ...changes } });
  expect([at({ number: 20 }), at({ wall: true })]).toEqual([
    'The last level falls!',
    'Through the wall!',
  ]);
  expect(at({ number: 0, wall: true })).not.toMatch(/last level|wall/);
  const inARow = [1, 2, 3, 4, 5].map((number) =>
    praise(winIn(2), { level: { ...PLAIN_LEVEL, number } }),
  );
  expect(new Set(inARow).size).toBe(5);
});

test('the next star takes just as many spare moves as is said', () => {
  for (const { moveLimit } of LEVELS)
    for (const stars of [1, 2]) {
      const level = { ...PLAIN_LEVEL, moveLimit };
      const spare = Number(/\d+/.exec(nextStarAt(level, stars)));
      const earned = (left) => starsOf(level, attemptOf(winIn(moveLimit - left)).game);
      expect([earned(spare - 1), earned(spare)]).toEqual([stars, stars + 1]);
    }
  expect(nextStarAt(PLAIN_LEVEL, 3)).toBeUndefined();
  expect(nextStarAt({ ...PLAIN_LEVEL, moveLimit: 1 }, 1)).toBeUndefined();
  expect(nextStarAt({ ...PLAIN_LEVEL, moveLimit: 2 }, 1)).toBe(
    'Win with 1 move left for three stars.',
  );
});

test.each([
  [{}, ''],
  [{ assisted: true }, ', with help'],
  [{ assisted: true, rigged: true }, ', but my dealer was rigged'],
  [{ purchases: [{ item: 'moves' }] }, ', with bombs or extra moves'],
])('a challenge owns up to %j', (changes, how) => {
  const { level, game } = attemptOf([{ points: 90 }]);
  expect(challengeMessage({ ...game, ...changes }, level)).toBe(
    `I scored 90 in Loaded Gems, Level 1: Quartz${how}. Same start, fair dealer: can you beat it?`,
  );
});
