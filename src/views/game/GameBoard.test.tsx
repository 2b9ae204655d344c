import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { domMin, LazyMotion } from 'framer-motion';
import { StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { ELL, TOP } from '../../testing/boards';
import { gameOn } from '../../testing/games';
import { testStore } from '../../testing/stores';
import { GameBoard } from './GameBoard';
import { useShortcuts } from './useShortcuts';

afterEach(() => vi.useRealTimers());

function show(...rigs) {
  const boards = rigs.map(({ store }, i) => <GameBoard key={i} store={store} />);
  render(
    <StrictMode>
      <LazyMotion features={domMin}>{boards}</LazyMotion>
    </StrictMode>,
  );
  return screen.getAllByRole('grid');
}

const gemsOf = (grid) => [...grid.querySelectorAll('[data-gem]')];

test('two games on one page do not affect each other', async () => {
  const [one, other] = [testStore(gameOn(TOP)), testStore(gameOn(TOP))];
  const [first, second] = show(one, other);
  const before = second.innerHTML;

  const cell = within(first).getByRole('gridcell', { name: 'c1 green' });
  act(() => cell.focus());
  fireEvent.keyDown(cell, { key: 'Enter' });
  fireEvent.keyDown(cell, { key: 'ArrowDown' });
  expect([first, second].map((grid) => grid.getAttribute('aria-busy'))).toEqual(['true', 'false']);
  await act(one.finish);

  expect([one, other].map(({ state }) => state().game.turns.length)).toEqual([1, 0]);
  expect(second.innerHTML).toBe(before);
});

test('under StrictMode, survivors keep their elements and only fallers move', async () => {
  const rig = testStore(gameOn(ELL));
  const [grid] = show(rig);
  const before = gemsOf(grid);
  await act(() => rig.tap('c2', 'c3'));
  const animate = vi.spyOn(Element.prototype, 'animate');
  await act(rig.tick);

  const after = gemsOf(grid);
  expect(after.filter((gem) => before.includes(gem))).toHaveLength(64 - 5);
  expect(after.filter((gem) => animate.mock.contexts.includes(gem))).toHaveLength(6 + 5);
});

test('a hint appears after some idle seconds', () => {
  vi.useFakeTimers();
  const [grid] = show(testStore(gameOn(TOP)));
  act(() => vi.advanceTimersByTime(3000));
  expect(grid.querySelector('[data-mark=hint]')).toBeNull();
  act(() => vi.advanceTimersByTime(5000));
  expect(grid.querySelector('[data-mark=hint]')).not.toBeNull();
});

test('shortcuts do not fire in a field, or with a modifier', () => {
  const run = vi.fn();
  function Page() {
    useShortcuts({ r: run });
    return <input aria-label="Seed" />;
  }
  render(<Page />);
  fireEvent.keyDown(screen.getByLabelText('Seed'), { key: 'r' });
  for (const held of ['ctrlKey', 'altKey', 'metaKey']) {
    fireEvent.keyDown(document.body, { key: 'r', [held]: true });
  }
  expect(run).not.toHaveBeenCalled();
  fireEvent.keyDown(document.body, { key: 'R' });
  expect(run).toHaveBeenCalledOnce();
});
