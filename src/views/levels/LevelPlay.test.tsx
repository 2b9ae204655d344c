import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { DIRECTOR_NAMES, LEVELS, NEW_CAREER, parseLevel } from '../../core/levels';
import { attemptAt, keyOf, progress } from '../../store/levels/progress';
import { attemptOf, PLAIN_LEVEL, times } from '../../testing/attempts';
import { LevelAttempts } from './LevelAttempts';

vi.mock('../../workers/run', () => ({ cores: () => 1, run: () => new Promise(() => {}) }));
// The board is the same under every director, and slow to draw here.
vi.mock('../game/GameBoard', () => ({ GameBoard: () => null }));

afterEach(() => progress.setState({ attempts: [], career: NEW_CAREER, choice: 'profit' }));

const ASK = 'What is the director doing?';
const request = { level: PLAIN_LEVEL };
const press = (name) => fireEvent.click(screen.getByText(name));

function show(script, changes) {
  const attempt = attemptOf(script, { key: keyOf(request), ...changes });
  progress.setState({ attempts: [attempt] });
  render(<LevelAttempts request={request} />);
}

/** All that the page says and allows, without the ids that React makes up. */
const page = () => document.body.innerHTML.replace(/_r_\w+_/g, '');

test('nothing tells secret directors apart: not the shop, the panel or the offer', () => {
  const seen = DIRECTOR_NAMES.map((director) => {
    const pages = [];
    show([{}], { director, secret: true });
    for (const name of [ASK, 'Shop']) {
      press(name);
      pages.push(page());
    }
    cleanup();
    show(times(20, { points: 9 }), { director, secret: true });
    expect(screen.getByText('No thanks')).toBeDefined();
    pages.push(page());
    cleanup();
    return pages.join();
  });
  expect(new Set(seen).size).toBe(1);
});

test('an open director who sells does dress its offer', () => {
  show(times(20, { points: 9 }));
  expect(page()).toMatch(/So close!.*Was \$3, now only \$1/);
});

test('an offer that was closed says that it stands, and no next deal is promised', () => {
  show(times(20, { points: 9 }));
  fireEvent.click(screen.getByLabelText('Close'));
  expect(page()).toContain('The offer of more moves still stands.');
  press('Offer');
  expect(screen.getByText('No thanks')).toBeDefined();
  press(ASK);
  expect(page()).toContain('would deal another move');
});

test('the director answers in a sentence, and its rules and inputs are folded away', () => {
  show([{ points: 199 }]);
  expect(page()).not.toContain('Profit');
  press(ASK);
  expect(
    screen.getByText(/^Profit, who wants your play money, is dealing for you/).closest('details'),
  ).toBeNull();
  const rules = screen.getByLabelText('Rules');
  expect([rules.children.length, rules.closest('details').open]).toEqual([6, false]);
  expect(screen.getByText(/^99% of the goal/).closest('details').open).toBe(false);
});

test('a what-if is answered at once, is tried on a copy, and is left with no loss', () => {
  Element.prototype.scrollIntoView = () => {};
  show([{}]);
  const [real] = progress.getState().attempts;
  [ASK, 'Away for 3 days'].forEach(press);
  expect(page()).toContain('Then it would help you more.');
  expect(progress.getState().attempts).toEqual([real]);
  press('Try it on a copy of this game');
  expect(page()).toContain('This is a copy.');
  expect(screen.queryByText('Give up')).toBeNull();
  press('Leave');
  expect(progress.getState()).toMatchObject({ attempts: [real], career: { recent: [] } });
  expect(screen.getByText('Give up')).toBeDefined();
});

test('a hint says why, and marks the game as helped', () => {
  show([{}]);
  press('Hint');
  expect(page()).toMatch(/This swap collects \d+ points/);
  expect(progress.getState().attempts[0].game.assisted).toBe(true);
});

test('a bomb in hand is put away when the level ends', () => {
  progress.setState({ career: { ...NEW_CAREER, bombs: 1 } });
  show([{}]);
  ['Bomb (1)', 'Give up'].forEach(press);
  expect(page()).toContain('Pick the gem to bomb');
  fireEvent.click(screen.getAllByText('Give up').at(-1));
  expect(page()).not.toContain('Pick the gem to bomb');
});

test('a stuck board ends the level with its reason, and no moves are offered', () => {
  show([{}], { stuck: true });
  expect(page()).toMatch(/Stuck: 200 points short.*No swap is left/);
  expect(screen.queryByText('No thanks')).toBeNull();
});

test('a level of one’s own is dealt fairly, unless its link names a director', () => {
  const level = parseLevel({ goal: '20red', moves: '20' });
  for (const choice of ['profit', 'surprise']) {
    progress.setState({ choice });
    expect(attemptAt({ level })).toMatchObject({ director: 'honest', secret: false });
  }
  expect(attemptAt({ level, choice: 'kind' }).director).toBe('kind');
  expect(attemptAt({ level: LEVELS[0] }).secret).toBe(true);
});

test('a link with no director does not go on with a directed attempt, but for an old one', () => {
  const level = parseLevel({ goal: '20red', moves: '20' });
  const directed = attemptOf([{}], { level, key: keyOf({ level }) });
  progress.setState({ attempts: [directed] });
  expect(attemptAt({ level }).director).toBe('honest');
  expect(attemptAt({ level, choice: 'profit' })).toBe(directed);

  const setup = { ...directed.game.setup, spec: undefined };
  const old = { ...directed, game: { ...directed.game, setup } };
  progress.setState({ attempts: [old] });
  expect(attemptAt({ level })).toBe(old);
});
