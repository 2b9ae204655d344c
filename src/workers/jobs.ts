import { advise, openingSteps, resolveMove } from '../core/game';
import { reviewSwaps } from '../core/game/advice';
import { dealOnce } from '../core/game/move';
import { expectedPoints, fairSamples } from '../core/rigging/expectedPoints';
import { forecastComboRate } from '../core/rigging/forecast';
import { interpreting, type Activity } from '../interpreter';

/** Fetched when it is first run, so that a dealer's first move does not wait for it. */
const lazy = <Job>(load: () => Promise<Job>): { load: () => Promise<Job> } => ({ load });

/** All that `run` can run. A job that is a generator reports what it yields as its progress. */
const JOBS = {
  start: (): void => undefined,
  resolveMove,
  advise,
  openingSteps,
  dealOnce,
  expectedPoints,
  fairSamples,
  forecastComboRate,
  reviewSwaps,

  playBatch: lazy(async () => (await import('../core/lab/simulate')).playBatch),
  recordBatch: lazy(async () => (await import('../core/lab/simulate')).recordBatch),
  playTypical: lazy(async () => (await import('../core/lab/typical')).playTypical),
  honestWinRates: lazy(async () => (await import('../core/lab/winRates')).honestWinRates),
  playGames: lazy(async () => (await import('../core/tuning/playtest')).playGames),
  gradeGame: lazy(async () => (await import('../core/detector/reportCard')).gradeGame),
  weighGame: lazy(async () => (await import('../core/detector/weighedGame')).weighGame),
  weighGamesIn: lazy(async () => (await import('../core/detector/weighedGame')).weighGamesIn),
  readPicture: lazy(async () => (await import('../core/reader/readPicture')).readPicture),
  stillAt: lazy(async () => (await import('./recording')).stillAt),
  readRecording: lazy(async () => (await import('./recording')).readRecording),
};

export type JobName = keyof typeof JOBS;

export type Job<Name extends JobName> = Extract<
  (typeof JOBS)[Name] extends { load: () => Promise<infer Loaded> } ? Loaded : (typeof JOBS)[Name],
  (...args: never[]) => unknown
>;

export interface Request {
  readonly job: JobName;
  readonly args: unknown[];
}

export type Reply =
  | { readonly kind: 'activity'; readonly activity: Activity }
  | { readonly kind: 'log'; readonly line: string }
  | { readonly kind: 'progress' | 'result'; readonly value: unknown }
  | { readonly kind: 'error'; readonly name: string; readonly message: string };

const isGenerator = (value: unknown): value is Generator | AsyncGenerator =>
  /^(Async)?Generator$/.test(Object(value)[Symbol.toStringTag]);

/** A worker's whole life: gives what answers each request, one at a time. */
export function answerRequests(send: (reply: Reply) => void): (request: Request) => Promise<void> {
  const report = (activity: Activity): void => send({ kind: 'activity', activity });
  const withInterpreter = interpreting(report, (line) => send({ kind: 'log', line }));

  async function finish(value: unknown): Promise<unknown> {
    if (!isGenerator(value)) return value;
    for (let step = await value.next(); ; step = await value.next()) {
      if (step.done) return step.value;
      send({ kind: 'progress', value: step.value });
    }
  }

  return async ({ job: name, args }) => {
    try {
      const entry = JOBS[name];
      if ('load' in entry) report('loading');
      const job = 'load' in entry ? await entry.load() : entry;
      const value = await withInterpreter(() => finish(Reflect.apply(job, undefined, args)));
      send({ kind: 'result', value });
    } catch (error) {
      const { name, message } = error as Error;
      send({ kind: 'error', name, message });
    }
  };
}
