import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { weighGamesIn } from '../../core/detector/weighedGame';
import { randomStream, startingBoard } from '../../core/engine';
import { makeBoardText, parseAddress } from '../../core/formats';
import { numberedLike } from '../../core/reader/readBoard';
import { deletions, undoDelete } from '../../platform/undoDelete';
import { lastLog, reader } from '../../store/reader/reader';
import { gameUnder, movesOf } from '../../testing/loadedGames';
import { run } from '../../workers/run';
import ReaderView from './ReaderView';

// Pixels are the business of core/reader and the browser test. Here each file holds its boards.
vi.mock('../../workers/run', () => ({ WorkerFailed: class extends Error {}, run: vi.fn() }));
vi.mock('../../platform/files', () => ({ readPixels: async (file) => file }));
vi.mock('../../components/reader/BoardPicture', () => ({ BoardPicture: () => null }));
vi.mock('../../core/reader/cells', async (original) => ({
  ...(await original()),
  meanColorOf: () => [50, 0, 0],
}));
vi.mock('../../core/reader/readBoard', () => ({ numberedLike: vi.fn() }));

const JOBS = {
  stillAt: (file) => ({ pixels: file, seconds: 60 }),
  readPicture: ({ board }) => ({ board, area: {}, doubtful: [], images: [] }),
  readRecording: ({ moves }) => ({ moves }),
  weighGamesIn,
};

function screenshot(cols = 5) {
  const board = startingBoard({ cols, rows: 5, colors: 5 }, randomStream('shot', 'start'));
  return Object.assign(new File([], 'shot.png', { type: 'image/png' }), { board });
}

function recording(seed, length) {
  const moves = movesOf(gameUnder(seed, [[length]]));
  const file = new File([], `${seed}.mp4`, { type: 'video/mp4' });
  return Object.assign(file, { board: moves[0].board, moves });
}

const drop = (file) => fireEvent.drop(document.body, { dataTransfer: { files: [file] } });
const press = async (name) => fireEvent.click(await screen.findByText(name));

const add = (file) =>
  fireEvent.change(screen.getByText('Add a recording of this game').nextSibling, {
    target: { files: [file] },
  });

async function read(file, give = drop) {
  give(file);
  await press('Looks right');
  await screen.findByText(`${file.moves.length - 1} moves read`);
}

beforeEach(() => {
  run.mockReset().mockImplementation(async (job, args) => JOBS[job](...args));
  numberedLike.mockImplementation((_earlier, reading) => reading);
  reader.setState({ recordings: [] }, true);
  render(<ReaderView />);
});

test.each([
  ['drop', 'dataTransfer'],
  ['paste', 'clipboardData'],
])('a %s opens a file, leaves text alone, and ends with the view', async (event, field) => {
  const goesToBrowser = (files) => fireEvent[event](document.body, { [field]: { files } });
  expect(goesToBrowser([])).toBe(true);
  expect(goesToBrowser([screenshot()])).toBe(false);
  await screen.findByText('Looks right');
  cleanup();
  expect(goesToBrowser([screenshot()])).toBe(true);
});

test('Cancel stops the reading, and a result that comes late is dropped', async () => {
  const file = recording('a', 3);
  drop(file);
  await screen.findByText('Looks right');
  let finish;
  run.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  await press('Looks right');
  await press('Cancel');
  expect(run.mock.lastCall[2].signal.aborted).toBe(true);
  finish({ moves: file.moves });
  await screen.findByText('Looks right');
  await new Promise((resolve) => setTimeout(resolve));
  expect(lastLog.getState().log).toBe('');
});

test('a board that is too wide is cropped to the columns that are chosen', async () => {
  const file = screenshot(12);
  drop(file);
  await press('Looks right');
  const linked = () => parseAddress(screen.getByText('Step through it').hash).params.board;
  const columns = (from) =>
    makeBoardText(file.board)
      .split('/')
      .map((row) => row.slice(from, from + 10))
      .join('/');
  const select = await screen.findByRole('combobox');
  expect(linked()).toBe(columns(0));
  fireEvent.change(select, { target: { value: screen.getByText('c to l').value } });
  expect(linked()).toBe(columns(2));
});

test('recordings are weighed together, and one that repeats a start is said to be left out', async () => {
  await read(recording('a', 3));
  await read(recording('b', 4), add);
  await screen.findByText('2 games together: too few moves');
  expect(screen.queryByText(/left out|A fair dealer can easily/)).toBeNull();

  await read(recording('a', 5), add);
  await screen.findByText('1 recording left out.');
  expect(document.body.textContent).toMatch(/2 games together.* of 9 moves.*Record another level/);

  fireEvent.click(screen.getAllByText('Remove')[1]);
  await screen.findByText('The detector says: too few moves');
});

const verdict = async () =>
  (await screen.findByText(/^The detector says/)).closest('section').textContent;
const undo = () => act(() => undoDelete(deletions.getState()[0]));

test('another game gets its own verdict, and Undo goes back and forth between the two', async () => {
  await read(recording('a', 3));
  await read(recording('b', 4));
  expect(await verdict()).toMatch(/moves\s*b\.mp4.* of 4 moves/);
  undo();
  expect(await verdict()).toMatch(/moves\s*a\.mp4.* of 3 moves/);
  undo();
  expect(await verdict()).toMatch(/moves\s*b\.mp4.* of 4 moves/);
});

test('the moves from an earlier visit can come back after another game is read', async () => {
  await read(recording('a', 3));
  const saved = lastLog.getState();
  act(() => reader.setState({ recordings: [] }));
  act(() => lastLog.setState(saved));
  await read(recording('b', 4));
  undo();
  expect(await verdict()).toMatch(/from an earlier visit.* of 3 moves/);
});

test('a removed recording does not come back into another game’s verdict', async () => {
  await read(recording('a', 3));
  await press('Remove');
  await read(recording('b', 4));
  undo();
  expect(await verdict()).toMatch(/moves\s*a\.mp4.* of 3 moves/);
});

test('a recording with other gems is not added, and the earlier one stays', async () => {
  numberedLike.mockImplementation((_earlier, { board, ...reading }) => ({
    ...reading,
    board: { ...board, gems: board.gems.map((gem) => gem + 6) },
  }));
  await read(recording('a', 3));
  add(recording('b', 4));
  await press('Looks right');
  expect((await screen.findByRole('alert')).textContent).toMatch(/^These gems look unlike/);
  await press('Back to the verdict');
  expect(await verdict()).toMatch(/moves\s*a\.mp4.* of 3 moves/);
});

test('a file that follows another game’s screenshot is not added to this game', async () => {
  await read(recording('a', 3));
  await read(recording('b', 4), add);
  drop(screenshot());
  const another = await screen.findByText('Choose another file');
  await read(recording('c', 5), (file) =>
    fireEvent.change(another.nextSibling, { target: { files: [file] } }),
  );
  expect(await verdict()).toMatch(/moves\s*c\.mp4.* of 5 moves/);
});

test('a verdict is not shown under another file, and a log is sent to the detector', async () => {
  await read(recording('a', 3));
  drop(screenshot());
  await screen.findByText('Looks right');
  expect(screen.queryByText(/detector|moves read/)).toBeNull();
  await press('Back to the verdict');
  await screen.findByText(/^The detector says/);
  drop(new File([], 'moves.csv'));
  expect((await screen.findByRole('alert')).textContent).toMatch(/^That is a log/);
});

test('a detector that fails to load can be tried again, and the moves are kept', async () => {
  run.mockImplementation(async (job, args) => {
    if (job === 'weighGamesIn') throw new Error('It failed to load.');
    return JOBS[job](...args);
  });
  await read(recording('a', 3));
  expect((await screen.findByRole('alert')).textContent).toBe('It failed to load.');
  run.mockImplementation(async (job, args) => JOBS[job](...args));
  await press('Try again');
  await screen.findByText('The detector says: too few moves');
});
