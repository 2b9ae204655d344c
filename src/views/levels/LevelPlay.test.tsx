import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { DIRECTOR_NAMES, LEVELS, NEW_CAREER, parseLevel } from '../../core/levels';
import { attemptAt, keyOf, progress } from '../../store/levels/progress';
import { attemptOf, PLAIN_LEVEL, times } from '../../testing/attempts';
import { LevelPlay } from './LevelPlay';
import { stopsOf } from './stops';

vi.mock('../../workers/start', () => ({ thinker: { ask: async () => undefined } }));
// The board is the same under every director, and slow to draw here.
vi.mock('../game/GameBoard', () => ({ GameBoard: () => null }));

afterEach(() => progress.setState({ attempts: [], career: NEW_CAREER, choice: 'profit' }));

const request = { level: PLAIN_LEVEL };
const press = (name) => fireEvent.click(screen.getByText(name));

function show(script, changes) {
  const attempt = attemptOf(script, { key: keyOf(request), ...changes });
  progress.setState({ attempts: [attempt] });
  const onRetry = vi.fn();
  render(<LevelPlay request={request} onRetry={onRetry} />);
  return onRetry;
}

/** All that the page says and allows, without the ids that React makes up. */
const page = () => document.body.innerHTML.replace(/_r_\w+_/g, '');

test('nothing tells secret directors apart: not the shop, the curtain or the offer', () => {
  const seen = DIRECTOR_NAMES.map((director) => {
    const pages = [];
    show([{}], { director, secret: true });
    for (const name of ['Curtain', 'Inputs', 'What if', 'Away for 3 days', 'Shop']) {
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
  press('Curtain');
  expect(page()).toContain('would deal next');
});

test('the curtain lists the rules that push, and folds the others', () => {
  show([]);
  press('Curtain');
  expect([...screen.getByLabelText('Pushes', { selector: 'ul' }).children]).toHaveLength(1);
  const resting = screen.getByLabelText('Rules at rest');
  expect([resting.children.length, resting.closest('details').open]).toEqual([5, false]);
});

test('one point short is 99% in the curtain too', () => {
  show([{ points: 199 }]);
  ['Curtain', 'Inputs'].forEach(press);
  expect(page()).toContain('99% of the goal');
});

test('a rehearsal is marked on the map, and one tap leaves it with no loss', () => {
  const onRetry = show([{}], { rehearsal: true, scratch: NEW_CAREER });
  expect(stopsOf(progress.getState(), 'classic').stops[0].waiting).toBe('Rehearsal');
  expect(screen.queryByText('Give up')).toBeNull();
  act(() => press('Leave'));
  expect(progress.getState()).toMatchObject({ attempts: [], career: { recent: [] } });
  expect(onRetry).toHaveBeenCalledOnce();
});

test('the tour of the wall ends on its reveal, not on the way out', () => {
  const tour = { ...request, tour: true };
  const changes = { key: keyOf(tour), rehearsal: true, scratch: NEW_CAREER, settled: true };
  progress.setState({ attempts: [attemptOf([{ points: 200 }], changes)] });
  render(<LevelPlay request={tour} onRetry={() => {}} />);
  expect(document.activeElement).toBe(screen.getByText('See how').closest('button'));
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
