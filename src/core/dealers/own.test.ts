import { expect, test } from 'vitest';
import { stepsOf } from '../engine';
import { parseSetup } from '../formats';
import {
  advise,
  limitedPlay,
  newGame,
  playOut,
  resolveMove,
} from '../game';
import { dealingOf, ownDealing } from '.';
import { ownDealer } from './own';

const dealingBy = (odds, bias = 0) =>
  ownDealing('mine', bias, (terms) => ownDealer(odds, terms));

function firstMove(dealing, fields = {}) {
  const { position } = newGame(parseSetup(fields, '1'));
  return resolveMove(
    position,
    { kind: 'swap', pair: advise(position, 'random').pair },
    dealing,
  );
}

test.each(['classic', 'arcade'])(
  'a plain function deals as weighted does: %s',
  (ruleset) => {
    const play = (dealing) =>
      playOut(
        newGame(parseSetup({ ruleset }, '1')),
        limitedPlay(20),
        dealing,
        'random',
      ).game;
    const mine = dealingBy(
      ({ gain }, bias) => gain.map((gems) => Math.exp(bias * gems)),
      0.5,
    );
    expect(play(mine).position).toEqual(
      play(dealingOf('weighted', 0.5)).position,
    );
  },
);

test.each([
  {},
  {
    ruleset: 'arcade',
    board: '..._.../......./...x.../......./......./.......',
  },
])('it sees its hole, and the gems dealt before it: %o', (fields) => {
  const seen = [];
  const { steps } = firstMove(
    dealingBy((hole) => (seen.push(hole), hole.gain.fill(1))),
    fields,
  );
  const [{ spawns, board, reasons }] = stepsOf(steps, 'fill');
  for (const [i, { cell }] of spawns.entries()) {
    const open = spawns.slice(i).map((spawn) => spawn.cell);
    expect(seen[i].row * board.cols + seen[i].col).toBe(cell);
    expect(seen[i].board[0]).toHaveLength(board.cols);
    expect(seen[i].board.flat()).toEqual(
      board.gems.map((gem, at) =>
        gem < 0 || open.includes(at) ? -1 : gem,
      ),
    );
  }
  expect(reasons.hands[0].gain).toContain(0);
});

test.each([
  [undefined, 'returned nothing'],
  [[1, 1], 'a list of 6 weights, one per color, and returned a list of 2'],
  [[1, 1, NaN, 1, 1, 1], 'color 2 got NaN'],
  [[1, -1, 1, 1, 1, 1], 'color 1 got -1'],
  [[Infinity, 1, 1, 1, 1, 1], 'color 0 got Infinity'],
  [[1, 1, 1, '1', 1, 1], 'color 3 got a string'],
  [Array(6), 'color 0 got nothing'],
  [Array(6).fill(0), 'Every weight is 0'],
])('the weights %o are refused', (weights, message) => {
  expect(() => firstMove(dealingBy(() => weights))).toThrow(message);
});

test('huge weights do not overflow', () => {
  const { steps } = firstMove(dealingBy(() => Array(6).fill(1e308)));
  expect(stepsOf(steps, 'fill')[0].reasons.hands[0].odds[0]).toBeCloseTo(
    1 / 6,
  );
});

test('nobody deals in the name of a dealer whose code is missing', () => {
  expect(() => firstMove(ownDealing('gone.js'))).toThrow('not here');
});
