import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Board, Game } from '.';
import { legalSwaps, newGame, parseBoard, play } from '..';
import { TOP } from '../testing/boards';

async function settle() {
  while (vi.getTimerCount() > 0) await act(async () => void vi.advanceTimersToNextTimer());
}

beforeEach(() => vi.useFakeTimers());
// The flash gate belongs to the page, and must be open for the next test.
afterEach(async () => {
  await settle();
  vi.useRealTimers();
});

function swap(pair, grid = screen.getByRole('grid')) {
  for (const cell of pair) {
    const square = grid.querySelector(`[data-cell="${cell}"]`);
    act(() => square.focus());
    fireEvent.keyDown(square, { key: 'Enter' });
  }
}

const isBusy = () => screen.getByRole('grid').getAttribute('aria-busy') === 'true';
const clears = () => Number(screen.getByRole('grid').dataset.clears);
const drawn = () =>
  [...document.querySelectorAll('[data-gem]')]
    .map(({ dataset, style }) => {
      const [x, y] = style.getPropertyValue('--place').match(/\d+/g);
      return { cell: x / 100 + (8 * y) / 100, gem: Number(dataset.gem) };
    })
    .sort((a, b) => a.cell - b.cell)
    .map(({ gem }) => gem);

const start = newGame({ seed: 7 });
const first = play(start, legalSwaps(start.board)[0]);
const second = play(first.game, legalSwaps(first.game.board)[0]);
const after = ({ game, diffs }) => ({ board: game.board, diffs });

test('a board reports a swap, and moves only when it is given the diffs', async () => {
  const [onSwap, onRest] = [vi.fn(), vi.fn()];
  const { rerender } = render(<Board board={start.board} {...{ onSwap, onRest }} />, {
    wrapper: StrictMode,
  });
  swap([0, 1]);
  expect([onSwap.mock.calls, isBusy()]).toEqual([[[[0, 1]]], false]);

  rerender(<Board {...after(first)} {...{ onSwap, onRest }} />);
  rerender(
    <Board board={{ ...first.game.board }} diffs={[...first.diffs]} {...{ onSwap, onRest }} />,
  );
  expect(isBusy()).toBe(true);
  await settle();
  expect(drawn()).toEqual(first.game.board.gems);
  expect(clears()).toBe(first.diffs.filter(({ kind }) => kind === 'link').length);
  expect(onRest).toHaveBeenCalledOnce();
});

test('a move that overtakes another, an undo and diffs of another game all end on the given board', async () => {
  const { rerender } = render(<Board board={start.board} />);
  rerender(<Board {...after(first)} />);
  rerender(<Board {...after(second)} />);
  await settle();
  expect(drawn()).toEqual(second.game.board.gems);

  rerender(<Board board={start.board} diffs={second.diffs} />);
  expect([drawn(), isBusy()]).toEqual([start.board.gems, false]);

  const other = newGame({ seed: 8 }).board;
  rerender(<Board board={other} diffs={first.diffs} />);
  expect([drawn(), isBusy()]).toEqual([other.gems, false]);
});

test('a swap that is made during a move waits for its end', async () => {
  const game = newGame({ seed: 5, board: parseBoard(TOP) });
  const onSwap = vi.fn();
  const { rerender } = render(<Board board={game.board} onSwap={onSwap} />);
  rerender(<Board {...after(play(game, [62, 63]))} onSwap={onSwap} />);
  const [from, to] = [48, 49].map((cell) => document.querySelector(`[data-cell="${cell}"]`));
  const pointer = { isPrimary: true, button: 0, pointerId: 1, clientY: 0 };
  fireEvent.pointerDown(from, { ...pointer, clientX: 0 });
  fireEvent.pointerMove(to, { ...pointer, clientX: 40 });
  expect(onSwap).not.toHaveBeenCalled();
  await settle();
  expect(onSwap.mock.calls).toEqual([[[48, 49]]]);
});

test('a host draws the gems that it wants to', () => {
  render(<Board board={start.board} renderGem={({ gem }) => gem === 0 && <u>R</u>} />);
  const reds = start.board.gems.filter((gem) => gem === 0).length;
  expect(document.querySelectorAll('[data-gem="0"] u')).toHaveLength(reds);
  expect(document.querySelectorAll('[class*=lg-gem]')).toHaveLength(64 - reds);
});

test('two games share nothing, and a new seed starts a new one', async () => {
  const onMove = vi.fn();
  const page = (seed) => [<Game key={1} seed={seed} onMove={onMove} />, <Game key={2} seed={7} />];
  const scores = () =>
    screen.getAllByLabelText('Score').map(({ textContent }) => Number(textContent));
  const { rerender } = render(page(7));
  const [pair] = legalSwaps(start.board);
  swap(pair, screen.getAllByRole('grid')[0]);
  expect(onMove.mock.calls).toEqual([[{ ...first, swap: pair }]]);
  expect(scores()).toEqual([0, 0]);
  await settle();
  expect(scores()).toEqual([first.game.score, 0]);
  rerender(page(8));
  expect(scores()).toEqual([0, 0]);
});

test.each([
  [3, 'won', /You won/],
  [9999, 'lost', /Out of moves/],
])(
  'a level for %d points is %s once its last move is drawn, and can be played again',
  async (count, result, words) => {
    const rules = { cols: 8, rows: 8, colors: 6, scoring: 'cascade' };
    const level = { name: 'One move', rules, moves: 1, goal: [{ kind: 'points', count }] };
    const onEnd = vi.fn();
    const { container } = render(<Game seed={7} level={level} onEnd={onEnd} />);
    swap(legalSwaps(start.board)[0]);
    expect(onEnd).not.toHaveBeenCalled();
    await settle();
    expect(onEnd.mock.calls.map(([{ progress }]) => progress.result)).toEqual([result]);
    expect(within(container).getByRole('alert').textContent).toMatch(words);
    expect(screen.getByRole('grid').getAttribute('aria-readonly')).toBe('true');

    fireEvent.click(screen.getByText('Play again'));
    expect([drawn(), screen.getByLabelText('Moves left').textContent]).toEqual([
      start.board.gems,
      '1',
    ]);
  },
);
