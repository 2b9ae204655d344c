import { act, render } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CountUp } from './CountUp';

test('a score climbs to its value, and then leaves no timer running', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { container, rerender } = render(<CountUp value={0} counting />);
  rerender(<CountUp value={20} counting />);
  const seen = [container.textContent];
  while (vi.getTimerCount() > 0 && seen.length < 99) {
    act(() => void vi.runOnlyPendingTimers());
    seen.push(container.textContent);
  }
  expect(seen.join(' ')).toBe('0 7 12 15 17 19 20');
});
