import { expect, test } from 'vitest';
import { attemptOf, times } from '../../testing/attempts';
import { dealingOf, FAIR } from '../dealers';
import { courseOf } from '../levels/course';
import { interventionsIn, revealOf } from './reveal';

const helps = { rule: 'Near miss', push: 0.7, reason: 'It helps.' };
const holds = { rule: 'Near miss', push: -0.6, reason: 'It holds you just short.' };
const wall = { rule: 'The wall', push: -0.7, reason: 'You are meant to lose.' };
const [helped, hindered] = [{ pushes: [helps] }, { pushes: [holds] }];

test.each([
  [times(3, helped), {}, 'The director, Profit, tilted the deal your way on every move.'],
  [[helped, {}], {}, 'The director, Profit, tilted the deal your way on 1 move.'],
  [
    [helped, hindered, hindered],
    {},
    'The director, Profit, tilted the deal your way on 1 move, and against you on 2 moves.',
  ],
  [[{ pushes: [helps, wall] }], {}, 'The director, Profit, never tilted the deal.'],
  [
    [{}, helped, { ...helped, bomb: true }],
    { director: 'kind', secret: true },
    'The secret director was Kind, and it tilted the deal your way on 1 move and 1 bomb.',
  ],
  [
    times(2, { ...helped, bomb: true }),
    {},
    'The director, Profit, tilted the deal your way on 2 bombs.',
  ],
  [[{}], { director: 'honest', dealing: FAIR }, 'The deal was fair: nobody steered a gem.'],
  [
    [{}],
    { director: 'honest', dealing: dealingOf('stingy', 0) },
    'No director: this level’s link had it dealt by Stingy.',
  ],
])('the reveal says what was done: %#', (script, changes, said) => {
  expect(revealOf(attemptOf(script, changes))).toBe(said);
});

test('a rule that pushed both ways is listed both ways, each with its own reason', () => {
  const attempt = attemptOf([helped, hindered, helped, { ...hindered, bomb: true }]);
  expect(interventionsIn(courseOf(attempt))).toEqual([
    { ...helps, rule: 'Near miss, on 2 moves' },
    { ...holds, rule: 'Near miss, on 1 move and 1 bomb' },
  ]);
});

test('a bomb is a step in the course, and no move', () => {
  const course = courseOf(
    attemptOf([{ bomb: true, points: 20 }, { points: 20 }, { bomb: true }, {}]),
  );
  expect(course.map(({ move, progress }) => [move, progress])).toEqual([
    [0, 0.1],
    [1, 0.2],
    [1, 0.2],
    [2, 0.2],
  ]);
});
