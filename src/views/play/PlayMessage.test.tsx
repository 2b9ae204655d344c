import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { dailySetup, DEFAULT_RULES, newGame } from '../../core/game';
import { describeGame } from '../../core/words';
import { freePlay } from '../../store/freePlay/freePlay';
import { playRandomly } from '../../testing/games';
import { PlayMessage } from './PlayMessage';

const DAY = 86_400_000;

test.each([
  ['today’s daily game', () => newGame(dailySetup(Date.now())), /this board today/],
  ['an older one', () => newGame(dailySetup(Date.now() - 2 * DAY)), /another day/],
  ['one begun again', () => ({ ...newGame(dailySetup(Date.now())), foreseen: true }), /already/],
  ['a challenge', () => newGame({ seed: '1', rules: DEFAULT_RULES, beat: 823 }), /friend’s 823/],
  ['a finished one', () => playRandomly(dailySetup(Date.now()), 30).game, /game is over/],
])('the line under %s says what it is', (_name, game, line) => {
  freePlay.load(game());
  render(<PlayMessage />);
  expect(screen.getByRole('button').textContent).toMatch(line);
});

test('a replay with no mode, such as a bot’s, is not called an endless game', () => {
  expect(describeGame(newGame({ seed: '1-7', rules: DEFAULT_RULES }))).toBe(
    'Classic rules. Its seed, the text that decides the random gems, is “1-7”.',
  );
});
