import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { Worker } from 'node:worker_threads';
import { DealerFailed, type Dealing } from '../core/dealers';
import { InputError, readField, wholeNumber } from '../core/formats';
import { CODE_FILE_LIMIT, parseCode } from '../core/formats/dealerCode';
import { createPool } from '../workers/pool';
import { readText } from './files';
import { warn } from './output';

/** A simulation calls a dealer millions of times. */
const MOST_LOG_LINES = 10;

let linesLogged = 0;

/** Runs one of the jobs in `workers/jobs.ts`, on a thread. */
export const { run, close: closeThreads } = createPool({
  cores: availableParallelism,
  onLog(line) {
    if (linesLogged < MOST_LOG_LINES) warn(`log: ${line}`);
    if (linesLogged++ === MOST_LOG_LINES) warn('The rest of the dealer’s log is left out.');
  },
  start(_lane, onReply, onError) {
    const worker = new Worker(new URL('./worker.js', import.meta.url));
    return worker.on('message', onReply).on('error', onError);
  },
});

/** One per core, or fewer with `--jobs`. */
export const threadsAllowed = (flags: { readonly jobs?: string }): number =>
  Math.min(
    readField(flags, 'jobs', wholeNumber({ min: 1, max: 1024 })) ?? Infinity,
    availableParallelism(),
  );

/** Each is read once, so that an edit does not change a run halfway. */
const codeByFile = new Map<string, Promise<string>>();

/** Does some work with a dealing that has its file's code, and names the file if that is at fault. */
export async function withDealerFile<T>(
  dealing: Dealing,
  work: (ready: Dealing) => T | Promise<T>,
): Promise<T> {
  if (dealing.dealer !== 'own') return work(dealing);
  const file = dealing.name;
  const code = codeByFile.get(file) ?? readText(file, CODE_FILE_LIMIT.bytes).then(parseCode);
  codeByFile.set(file, code);
  try {
    return await work({ ...dealing, name: basename(file), code: await code });
  } catch (error) {
    const isItsFault = error instanceof DealerFailed || error instanceof InputError;
    throw isItsFault ? new InputError(`${file}: ${error.message}`) : error;
  }
}

/** Refuses a dealer's file that cannot be read, before any work begins. */
export const checkDealerFile = (dealing: Dealing): Promise<void> =>
  withDealerFile(dealing, () => undefined);
