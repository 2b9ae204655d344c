import { act, render, screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { NEW_CAREER } from '../../core/levels';
import { progress } from '../../store/levels/progress';
import { attemptOf } from '../../testing/attempts';
import { MapPage } from './MapPage';
import { routeOf } from './route';

afterEach(() => vi.useRealTimers());

/** Wins the first classic level, and presses "Next level". */
function goOn(stars) {
  vi.useFakeTimers();
  const attempt = attemptOf([{ points: 200 }], { settled: true });
  progress.setState({ attempts: [attempt], career: { ...NEW_CAREER, stars } });
  routeOf({ level: attempt.level, choice: 'kind' }).next.run();
  return render(<MapPage campaign="classic" />);
}
const wait = (seconds) => act(() => vi.advanceTimersByTime(1000 * seconds));

test('the next level opens once the marker has walked to it', () => {
  goOn({ 1: 3 });
  wait(1);
  expect(screen.getByLabelText('Your record').textContent).toContain('3 of');
  expect(location.hash).toBe('#/levels?page=classic');
  wait(1);
  expect(location.hash).toBe('#/levels?level=2&director=kind');
});

test('it opens at once where the marker stands further on', () => {
  goOn({ 1: 3, 2: 1 });
  wait(0.01);
  expect(location.hash).toBe('#/levels?level=2&director=kind');
});

test('leaving the map during the walk opens nothing', () => {
  goOn({ 1: 3 }).unmount();
  wait(2);
  expect(location.hash).toBe('#/levels?page=classic');
});
