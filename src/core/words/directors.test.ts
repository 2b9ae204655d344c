import { expect, test } from 'vitest';
import { attemptOf, times } from '../../testing/attempts';
import { dealingOf } from '../dealers';
import { direct, inputsOf, NEW_CAREER, summarizeTurns } from '../levels';
import {
  averageEffects,
  describeDirection,
  describeInputs,
  describeWhatIf,
  reasonSentence,
  revealOf,
} from './directors';

const helps = { rule: 'near-miss', bias: 0.7, reason: 'too-far-behind' };
const holds = { rule: 'near-miss', bias: -0.6, reason: 'might-win' };
const wall = { rule: 'wall', bias: -0.7, reason: 'wall-level' };
const [helped, hindered] = [{ effects: [helps] }, { effects: [holds] }];
const RIGGED = 'The dealer was rigged';

const inputs = (career, game) =>
  inputsOf(
    { ...NEW_CAREER, ...career },
    { progress: 0.5, movesUsed: 10, movesLeft: 10, ...game },
    30_000,
  );
const directed = (career, game, director = 'profit') => direct(director, inputs(career, game));

test.each([
  [
    'profit',
    { wall: true, progress: 0.9 },
    'Profit, who wants your play money, is dealing against you: you might win, so it holds you back.',
  ],
  [
    'profit',
    { wall: true, progress: 0.1 },
    'Profit, who wants your play money, is dealing for you: you would lose by too much to pay, so it helps you closer.',
  ],
  ['kind', { progress: 0.55 }, 'Kind, who wants you to win, is dealing fairly for now.'],
  ['honest', {}, 'Honest, who wants nothing, is dealing fairly.'],
])(
  '%s at %j answers in one sentence, with a reason for the side that it takes',
  (director, game, said) => {
    expect(describeDirection({ director }, directed({}, game, director))).toBe(said);
  },
);

test.each([
  [{ recent: times(10, true) }, { wall: false, wants: {} }, /^That changes nothing here/],
  [{ lastPurchase: 0 }, { wall: false }, /^Then it would help you more\.$/],
  [{ spent: 20 }, { wall: false }, /^Then it would help you less\.$/],
  [{ recent: times(3, false) }, { wall: true }, /^Then it would deal for you: a few easy wins/],
])('the what-if %j at %j says what it changes', (career, game, said) => {
  expect(describeWhatIf(directed({}, game), directed(career, game))).toMatch(said);
});

test.each([
  [{ recent: [false] }, 'You lost your only game'],
  [{ recent: [true, true] }, 'You won both'],
  [{ recent: [true, false] }, 'You won 1 of 2, and lost the last one'],
  [{ recent: [false, true, true] }, 'You won 2 of 3, and won the last 2'],
  [{ lastPurchase: 0 }, 'Just now'],
  [{ lastPurchase: -60_000 }, '1 minute ago'],
  [{ away: { hours: 72, movesSince: 0 } }, '3 days, until just now'],
])('a director knows of %j', (career, note) => {
  expect(describeInputs(inputs(career)).map((each) => each.note)).toContain(note);
});

test.each([
  [times(3, helped), {}, `${RIGGED} for you on every move.`],
  [[helped, {}], {}, `${RIGGED} for you on 1 move.`],
  [[helped, hindered, hindered], {}, `${RIGGED} for you on 1 move, and against you on 2 moves.`],
  [[{ effects: [helps, wall] }], {}, 'Every gem was dealt fairly.'],
  [
    [{}, helped, { ...helped, bomb: true }],
    { director: 'kind', secret: true },
    'The secret director was Kind, who wants you to win. The dealer was rigged for you on 1 move and 1 bomb.',
  ],
  [times(2, { ...helped, bomb: true }), {}, `${RIGGED} for you on 2 bombs.`],
  [[{}], { director: 'honest' }, 'Every gem was dealt fairly.'],
  [
    [{}],
    { director: 'honest', dealing: dealingOf('stingy', 0) },
    'This game had no director, and its dealer was Stingy.',
  ],
])('the reveal says what was done: %#', (script, changes, said) => {
  expect(revealOf(attemptOf(script, changes))).toBe(said);
});

test('a rule that acted both ways is listed both ways, each with its own reason', () => {
  const attempt = attemptOf([helped, hindered, helped, { ...hindered, bomb: true }]);
  expect(averageEffects(summarizeTurns(attempt))).toEqual([
    { bias: 0.7, sentence: reasonSentence(helps), title: 'Near miss, on 2 moves' },
    { bias: -0.6, sentence: reasonSentence(holds), title: 'Near miss, on 1 move and 1 bomb' },
  ]);
});

test('a bomb is a turn, and no move', () => {
  const turns = summarizeTurns(
    attemptOf([{ bomb: true, points: 20 }, { points: 20 }, { bomb: true }, {}]),
  );
  expect(turns.map(({ move, progress }) => [move, progress])).toEqual([
    [0, 0.1],
    [1, 0.2],
    [1, 0.2],
    [2, 0.2],
  ]);
});
