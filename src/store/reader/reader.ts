import { createStore } from 'zustand/vanilla';
import { colorsOn, logBoardText } from '../../core/detector/logBoard';
import { scan, withGems, type Cell, type Gem } from '../../core/engine';
import { InputError, swapName } from '../../core/formats';
import { withoutMoves, type ReadMove } from '../../core/reader/moveReader';
import { stillSize, type Pixels } from '../../core/reader/picture';
import { numberedLike, type Reading } from '../../core/reader/readBoard';
import type { Corrections } from '../../core/reader/readPicture';
import { readPixels } from '../../platform/files';
import { storedStore } from '../../platform/storage/storedStore';
import { offerUndo } from '../../platform/undoDelete';
import type { RecordingProgress } from '../../workers/recording';
import { run } from '../../workers/run';
import { readerFormat } from './format';

/** A picture, or one frame of a recording, and the board that was read from it. */
export interface Still {
  readonly file: File;
  readonly pixels: Pixels;
  /** Only a frame has one. */
  readonly time?: number;
  /** Null where no board was found. */
  readonly reading: Reading | null;
  readonly accepted?: boolean;
}

export interface Recording {
  readonly file: File;
  readonly firstFrame: Pixels;
  readonly first: Reading;
  readonly moves: readonly ReadMove[];
  /** The places in `moves` of those that the user says were misread. */
  readonly leftOut: readonly number[];
}

interface ReaderState {
  readonly still?: Still;
  readonly recordings: readonly Recording[];
  /** Whether the still is said to be of the same game as the recordings. */
  readonly isSameGame?: boolean;
  readonly working?: 'picture' | RecordingProgress;
  readonly problem?: string;
}

/** The files and their pictures last only as long as the page. */
export const reader = createStore<ReaderState>(() => ({ recordings: [] }));

/** What outlives a reload. The next recording that is read after one takes its place. */
export const lastLog = storedStore(readerFormat, () => ({ log: '' }));

reader.subscribe(({ recordings }, before) => {
  if (recordings !== before.recordings) lastLog.setState({ log: logOf(recordings) });
});

export function removeLastLog(): void {
  const { log } = lastLog.getState();
  lastLog.setState({ log: '' });
  offerUndo('the moves of a recording', () => replaceGame([], log));
}

let current = new AbortController();

export function cancel(): void {
  current.abort();
  reader.setState({ working: undefined });
}

/** Takes over from any work under way. What fails leaves all else as it was. */
async function work(
  working: ReaderState['working'],
  task: (signal: AbortSignal) => Promise<Partial<ReaderState>>,
): Promise<void> {
  cancel();
  const { signal } = (current = new AbortController());
  reader.setState({ working, problem: undefined });
  const result = await task(signal).catch(({ message }: Error) => ({ problem: message }));
  if (!signal.aborted) reader.setState({ ...result, working: undefined });
}

export const openFile = (file: File, isSameGame = false): Promise<void> =>
  work('picture', async (signal) => {
    if (/\.csv$/i.test(file.name))
      throw new InputError(
        'That is a log. Open it in “Is it rigged?”, under “Weigh more games, or a file”.',
      );
    if (!file.type.startsWith('image/'))
      return { still: await firstStill(file, 0, signal), isSameGame };
    const pixels = await readPixels(file, stillSize);
    if (!pixels)
      throw new InputError('This browser cannot decode that picture. Save it as a PNG or a JPEG.');
    const reading = await run('readPicture', [pixels], { signal });
    return { still: { file, pixels, reading }, isSameGame };
  });

/** In seconds. A phone's recording begins on the screen that started it, and not in the game. */
const TIMES_TRIED = [0.3, 1.5, 3, 6, 10, 20, 40];

async function firstStill(file: File, from: number, signal: AbortSignal): Promise<Still> {
  const stills: Still[] = [];
  for (const time of TIMES_TRIED.map((each) => from + each)) {
    const { pixels, seconds } = await run('stillAt', [file, time], { signal });
    const reading = await run('readPicture', [pixels], { signal });
    stills.push({ file, pixels, time, reading });
    if (time > seconds || (reading && scan(reading.board).runs.length === 0)) break;
  }
  return stills.findLast(({ reading }) => reading) ?? stills[stills.length - 1];
}

/** For a first board that is covered, or in motion. */
export const tryLaterFrame = ({ file, time = 0 }: Still): Promise<void> =>
  work('picture', async (signal) => ({ still: await firstStill(file, time + 2, signal) }));

export const correct = (still: Still, corrections: Corrections): Promise<void> =>
  work(undefined, async (signal) => ({
    still: { ...still, reading: await run('readPicture', [still.pixels, corrections], { signal }) },
  }));

export function setCell(still: Still, reading: Reading, cell: Cell, gem: Gem): void {
  const { board } = reading;
  const colors = Math.max(board.colors, gem + 1);
  const fixed = {
    ...reading,
    board: withGems({ ...board, colors }, board.gems.with(cell, gem)),
    doubtful: reading.doubtful.filter((each) => each !== cell),
  };
  reader.setState({ still: { ...still, reading: fixed } });
}

export const closeStill = (): void => reader.setState({ still: undefined, problem: undefined });

export function reopen(still: Still): void {
  reader.setState({ still: { ...still, accepted: false } });
}

/** Gives a recording the color numbers of an earlier one, with which it is to be weighed. */
function numberedLikeEarlier({ first }: Recording, reading: Reading): Reading {
  const renumbered = numberedLike(first, reading);
  const known = colorsOn(renumbered.board).filter((color) => colorsOn(first.board).includes(color));
  if (2 * known.length > colorsOn(reading.board).length) return renumbered;
  throw new InputError(
    'These gems look unlike the earlier ones. Fix the grid, or go back to the verdict and press “Check another game”.',
  );
}

/** The page holds one game, so Undo changes places with the one that this displaces. */
function replaceGame(recordings: readonly Recording[], log = logOf(recordings)): void {
  const before = { ...reader.getState(), ...lastLog.getState() };
  reader.setState({ recordings });
  lastLog.setState({ log });
  if (before.log)
    offerUndo('the other game’s moves', () => replaceGame(before.recordings, before.log));
}

const FEWEST_COLORS = 2;

/** A picture is then ready to play, and a recording is read to its end. */
export const accept = (still: Still, reading: Reading): Promise<void> =>
  work(still.time === undefined ? undefined : { done: 0, found: 0 }, async (signal) => {
    const { file, time } = still;
    if (colorsOn(reading.board).length < FEWEST_COLORS)
      throw new InputError('This board has hardly a color. Fix the grid first.');
    if (time === undefined) return { still: { ...still, accepted: true } };

    // Many games' gems look alike, so only the user can say that it is the same game.
    const { recordings, isSameGame } = reader.getState();
    const earlier = isSameGame ? recordings.at(0) : undefined;
    const first = earlier ? numberedLikeEarlier(earlier, reading) : reading;
    const { moves, brokenAt } = await run(
      'readRecording',
      [file, { board: first.board, area: first.area, time }],
      {
        lane: 'batch',
        signal,
        onProgress: (working) => reader.setState({ working }),
      },
    );
    if (!moves.some(({ swap }) => swap)) {
      throw new InputError(
        'No move was found in that recording. Check that the grid lies on the gems, and record a few moves with the board in one place.',
      );
    }
    signal.throwIfAborted();
    const recording = { file, firstFrame: still.pixels, first, moves, leftOut: [] };
    if (earlier) reader.setState({ recordings: [...recordings, recording] });
    else replaceGame([recording]);
    const problem =
      brokenAt === undefined
        ? undefined
        : `That recording could be decoded only up to second ${Math.floor(brokenAt)}.`;
    return { still: undefined, problem };
  });

export function toggleLeftOut(recording: Recording, move: number): void {
  const { leftOut } = recording;
  const toggled = leftOut.includes(move)
    ? leftOut.filter((each) => each !== move)
    : [...leftOut, move];
  reader.setState(({ recordings }) => ({
    recordings: recordings.map((each) =>
      each === recording ? { ...each, leftOut: toggled } : each,
    ),
  }));
}

export function removeRecording(recording: Recording): void {
  const others = reader.getState().recordings.filter((each) => each !== recording);
  reader.setState({ recordings: others });
  offerUndo('the moves of a recording', () => {
    const { recordings } = reader.getState();
    const isSameGame = recordings.some(({ first }) => others.some((each) => each.first === first));
    if (isSameGame) reader.setState({ recordings: [...recordings, recording] });
    else replaceGame([recording]);
  });
}

/** A log of moves, in which each recording is a game. */
const logOf = (recordings: readonly Recording[]): string =>
  recordings.length === 0
    ? ''
    : [
        'game,board,swap',
        ...recordings.flatMap(({ moves, leftOut }, game) =>
          withoutMoves(moves, leftOut).map(({ board, swap }) => [
            game + 1,
            logBoardText(board),
            swap && swapName(board, swap),
          ]),
        ),
        '',
      ].join('\n');
