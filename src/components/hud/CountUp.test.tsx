import { act, render } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CountUp } from './CountUp';

test('a score climbs to its value, and then leaves no timer running', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { container, rerender } = render(<CountUp value={0} countsAfter={0} />);
  rerender(<CountUp value={20} countsAfter={0} />);
  const seen = [container.textContent];
  while (vi.getTimerCount() > 0 && seen.length < 99) {
    act(() => void vi.runOnlyPendingTimers());
    seen.push(container.textContent);
  }
  expect(seen.join(' ')).toBe('0 7 12 15 17 19 20');
});

test('a score waits for the waves once, and then climbs at its usual pace', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { container, rerender } = render(<CountUp value={0} countsAfter={0} />);
  rerender(<CountUp value={20} countsAfter={1} />);
  const after = (milliseconds) => {
    act(() => void vi.advanceTimersByTime(milliseconds));
    return container.textContent;
  };
  expect([1000, 45, 45].map(after)).toEqual(['0', '7', '12']);
});
