import { expect, test } from 'vitest';
import { FAIR } from '../dealers';
import { range, stepsOf } from '../engine';
import { swapName } from '../formats';
import { advance, playOut, resolveMove } from '../game';
import { hintReason } from '../words';
import { CAMPAIGNS, levelReferee, newAttempt, parseLevel, standingOf } from '.';
import { hintFor, lessonSwap, newLesson } from './hints';

const played = (game, pair) => resolveMove(game.position, { kind: 'swap', pair }, FAIR);

/** Its swaps are c1-c2, which matches three red, and h7-h8, which matches three orange. */
const TWO_SWAPS = '00345423/34012345/51234512/23451234/45123451/12345123/34532341/51234112';

test.each([
  ['9red', 'c1-c2', 'This swap collects 3 red.'],
  ['9orange', 'h7-h8', 'This swap collects 3 orange.'],
  ['9red-3orange', 'c1-c2', 'This swap collects 3 red.'],
  ['3orange', 'h7-h8', 'This swap wins the level.'],
  ['9purple', 'h7-h8', 'This swap stirs the board, for better chances.'],
])('for the goal %s the hint is %s', (goal, swap, reason) => {
  const level = parseLevel({ goal, board: TWO_SWAPS });
  const hint = hintFor(level, newAttempt(level, 's'));
  expect([swapName(level.rules, hint.pair), hintReason(hint)]).toEqual([swap, reason]);
});

test('a hint is the same whatever gems are to come', () => {
  for (const level of CAMPAIGNS.arcade.slice(5, 9)) {
    const game = newAttempt(level, 'one');
    const other = { ...game, position: { ...game.position, seed: 'another', movesMade: 7 } };
    expect(hintFor(level, other)).toEqual(hintFor(level, game));
  }
});

test('following the hints wins far more often than following any legal swap', () => {
  const wins = { hints: 0, random: 0 };
  for (const number of [12, 22])
    for (const seed of 'abcd') {
      const level = CAMPAIGNS.arcade[number - 1];
      const referee = levelReferee(level, () => ({ dealing: FAIR }));
      let game = newAttempt(level, seed);
      wins.random += Number(
        standingOf(level, playOut(game, referee, FAIR, 'random').game).progress === 1,
      );
      while (!referee.isOver(game)) game = advance(game, played(game, hintFor(level, game).pair));
      wins.hints += Number(standingOf(level, game).progress === 1);
    }
  expect(wins.hints).toBeGreaterThanOrEqual(wins.random + 4);
});

const made = (steps) =>
  stepsOf(steps, 'forge')[0].forged.map(({ mark, gem }) => (gem < 0 ? 'prism' : mark));
const effects = (steps) =>
  stepsOf(steps, 'clear')[0].hits.map((hit) => (hit.tookJelly ? 'jelly' : hit.effect));

test.each([
  [1, effects, /^cleared,cleared,cleared/],
  [2, made, /across|down/],
  [3, effects, /jelly/],
  [4, effects, /broken/],
  [5, made, /blast/],
  [6, effects, /jelly/],
  [7, effects, /unlocked/],
  [8, made, /prism/],
  [10, (steps) => steps.map(({ kind }) => kind), /combine/],
  [11, effects, /cracked/],
])('level %i always begins with a swap that shows what is new', (number, read, shown) => {
  const level = CAMPAIGNS.arcade[number - 1];
  let drawn = 0;
  range(4).forEach(() => {
    const game = newLesson(level, () => `seed ${drawn++}`);
    const move = played(game, lessonSwap(level, game));
    expect(read(move.steps).join()).toMatch(shown);
    expect(lessonSwap(level, advance(game, move))).toBeUndefined();
  });
});
