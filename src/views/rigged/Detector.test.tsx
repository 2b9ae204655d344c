import { act, fireEvent, render, screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import * as jobs from '../../core/detector/weighedGame';
import { encodeReplay } from '../../core/replay/file';
import { deletions, undoDelete } from '../../platform/undoDelete';
import { blindTests, makeGuess, playAfresh } from '../../store/blind/blindTests';
import { poolPasted } from '../../store/detector/addGames';
import { detectorPool } from '../../store/detector/pool';
import { evenly, gameUnder, logOf, refillsUnder } from '../../testing/loadedGames';
import { GuessTally } from './BlindCards';
import { BlindTrial } from './BlindTrial';
import Detector from './Detector';

vi.mock('../../workers/run', () => ({
  WorkerFailed: class extends Error {},
  cores: () => 1,
  run: async (job, args) => jobs[job]?.(...args),
}));
vi.mock('../../components/charts/EvidenceChart', () => ({ EvidenceChart: () => null }));

const undoLast = () => act(() => undoDelete(deletions.getState()[0]));
const paste = (seed) => act(() => poolPasted(logOf(refillsUnder(seed, evenly, 3))));
const names = () => detectorPool.getState().cases.map(({ name }) => name);

beforeEach(() => detectorPool.setState({ cases: [] }));

test('files stay folded until there is another game, and each paste has its own name', async () => {
  render(<Detector params={{}} />);
  const fold = (await screen.findByText('Weigh more games, or a file')).parentElement;
  expect(fold.open).toBe(false);
  await paste('a');
  await paste('b');
  expect([fold.open, names()]).toEqual([true, ['Pasted text 1, game 1', 'Pasted text 2, game 1']]);

  fireEvent.click(screen.getByRole('button', { name: 'Remove Pasted text 1, game 1' }));
  expect(names()).toHaveLength(1);
  undoLast();
  expect(screen.getByText('2 games together: no evidence')).toBeDefined();
});

test('a replay in the address is weighed, and a damaged one gets its reason', async () => {
  const game = await encodeReplay(gameUnder('sent', [[3]]));
  const { rerender } = render(<Detector params={{ game }} />);
  expect(await screen.findByText('The replay, 3 moves')).toBeDefined();
  rerender(<Detector params={{ game: game.slice(0, 20) }} />);
  expect(await screen.findByRole('alert')).toBeDefined();
  rerender(<Detector params={{ game: 'chosen' }} />);
  expect(await screen.findByText('Play a few moves')).toBeDefined();
});

test('a second student is not shown the first one’s tally, and a cleared tally comes back', async () => {
  makeGuess('a', 'fair');
  playAfresh('a');
  makeGuess('a', 'for');
  const { unmount } = render(<BlindTrial trial="a" showsResult />);
  expect(await screen.findByText(/so it is in no tally/, {}, { timeout: 10_000 })).toBeDefined();
  expect(screen.queryByText(/1 of 1 right/)).toBeNull();
  unmount();

  const before = blindTests.getState();
  render(<GuessTally />);
  expect(screen.getByText(/In this browser, 1 of 1 right/)).toBeDefined();
  fireEvent.click(screen.getByRole('button', { name: 'Clear the tally' }));
  expect(blindTests.getState()).toMatchObject({ games: [], guesses: [] });
  undoLast();
  expect(blindTests.getState()).toEqual(before);
});
