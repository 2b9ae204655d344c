import { DealerFailed } from '../core/dealers';
import { InputError } from '../core/formats';
import type { Activity } from '../interpreter';
import { CODE_LIMITS } from '../interpreter/limits';
import type { Job, JobName, Reply, Request } from './jobs';

/**
 * Each lane has its own workers, so no job waits for one of another lane. `move` is for what a
 * player is waiting on, `background` for figures beside the game, and `batch` for many games.
 */
export type Lane = 'move' | 'background' | 'batch';

type Returned<Name extends JobName> = ReturnType<Job<Name>>;
type Progress<T> = T extends Generator<infer Yielded> | AsyncGenerator<infer Yielded>
  ? Yielded
  : never;
type Result<T> = T extends Generator<unknown, infer Last> | AsyncGenerator<unknown, infer Last>
  ? Last
  : Awaited<T>;

interface Options<Step> {
  /** The default is `background`. */
  readonly lane?: Lane;
  /** Drops the job if it waits, and ends its worker if it runs. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (step: Step) => void;
  /** Takes what a dealer's code logs, in place of the host. */
  readonly onLog?: (line: string) => void;
}

export interface Pool {
  readonly run: <Name extends JobName>(
    job: Name,
    args: Parameters<Job<Name>>,
    options?: Options<Progress<Returned<Name>>>,
  ) => Promise<Result<Returned<Name>>>;
  /** Ends every worker. Jobs that are left never settle. */
  readonly close: () => void;
}

/** What differs between a page and Node. */
export interface Host {
  readonly cores: () => number;
  readonly onLog: (line: string) => void;
  /** How long to wait for a worker's script, and for what it loads later. */
  readonly downloadSeconds?: { readonly starting: number; readonly loading: number };
  readonly start: (
    lane: Lane,
    onReply: (reply: Reply) => void,
    onError: () => void,
  ) => { postMessage(request: Request): void; terminate(): unknown };
}

/** Not the job's fault. The next job gets a new worker, so it is worth trying again. */
export class WorkerFailed extends Error {
  override name = 'WorkerFailed';
}

const NOT_LOADED = 'A part of the game failed to load. Check your connection, and try again.';
const DIED = 'A part of the game stopped working. Try again.';
const TOO_SLOW = `It took over ${CODE_LIMITS.seconds} seconds for one move, and was stopped. Is there an endless loop?`;

/** An error loses its class between threads. */
const ERRORS: Readonly<Record<string, new (message: string) => Error>> = {
  InputError,
  DealerFailed,
};

/** The workers of `batch` are many, so they go once they have had nothing to do for this long. */
const IDLE_SECONDS = 0.5;

const TICKS = 6;

/** Counted in ticks, so that a pause of this thread, or of the device, is not held against a worker. */
function countdown(seconds: number, onEnd: () => void): () => void {
  let ticks = 0;
  const timer = setInterval(() => ++ticks === TICKS && onEnd(), (1000 * seconds) / TICKS);
  return () => clearInterval(timer);
}

interface Task extends Request, Options<never> {
  readonly resolve: (result: never) => void;
  readonly reject: (reason: unknown) => void;
}

/** One worker, which does one task at a time, so that ending it spoils no other. */
interface Slot {
  readonly worker: ReturnType<Host['start']>;
  activity: Activity | 'starting';
  task?: Task;
  cancelTimer?: () => void;
}

function createLane(lane: Lane, host: Host): { add: (task: Task) => void; close: () => void } {
  const slots = new Set<Slot>();
  const waiting = new Set<Task>();

  function dispatch(): void {
    const size = lane === 'batch' ? host.cores() : lane === 'background' ? 2 : 1;
    for (const task of waiting) {
      const free = [...slots].find((slot) => !slot.task);
      if (!free && slots.size >= size) return;
      waiting.delete(task);
      try {
        begin(free ?? startWorker(), task);
      } catch (error) {
        task.reject(error);
      }
    }
  }

  function startWorker(): Slot {
    const slot: Slot = {
      activity: 'starting',
      worker: host.start(
        lane,
        (reply) => receive(slot, reply),
        () => fail(slot, new WorkerFailed(slot.activity === 'starting' ? NOT_LOADED : DIED)),
      ),
    };
    slots.add(slot);
    return slot;
  }

  function begin(slot: Slot, task: Task): void {
    slot.worker.postMessage({ job: task.job, args: task.args });
    slot.task = task;
    watch(slot, slot.activity);
  }

  /** Sets the deadline for what a worker is now doing. Our own code has none. */
  function watch(slot: Slot, activity: Slot['activity']): void {
    slot.cancelTimer?.();
    slot.activity = activity;
    if (activity === 'dealing')
      slot.cancelTimer = countdown(CODE_LIMITS.seconds, () =>
        fail(slot, new DealerFailed(TOO_SLOW)),
      );
    else if (activity !== 'working' && host.downloadSeconds)
      slot.cancelTimer = countdown(host.downloadSeconds[activity], () =>
        fail(slot, new WorkerFailed(NOT_LOADED)),
      );
  }

  function receive(slot: Slot, reply: Reply): void {
    const { task } = slot;
    if (!task) return;
    if (reply.kind === 'activity') return watch(slot, reply.activity);
    if (reply.kind === 'log') return (task.onLog ?? host.onLog)(reply.line);
    if (reply.kind === 'progress') return task.onProgress?.(reply.value as never);
    if (reply.kind !== 'error') task.resolve(reply.value as never);
    // A worker remembers a failed import, so only a new one can try again.
    else if (slot.activity === 'loading') return fail(slot, new WorkerFailed(NOT_LOADED));
    else task.reject(new (ERRORS[reply.name] ?? Error)(reply.message));

    slot.task = undefined;
    watch(slot, 'working');
    if (lane === 'batch') slot.cancelTimer = countdown(IDLE_SECONDS, () => end(slot));
    dispatch();
  }

  function end(slot: Slot): void {
    slot.cancelTimer?.();
    slot.task = undefined;
    slot.worker.terminate();
    slots.delete(slot);
  }

  function fail(slot: Slot, reason: unknown): void {
    slot.task?.reject(reason);
    if (reason instanceof WorkerFailed && slot.activity === 'starting') {
      // Each would wait for the same script all over again.
      waiting.forEach(({ reject }) => reject(reason));
      waiting.clear();
    }
    end(slot);
    // Later, because one signal may be about to call off the waiting tasks too.
    queueMicrotask(dispatch);
  }

  return {
    add(task) {
      const { signal, resolve, reject } = task;
      signal?.throwIfAborted();
      function abort(): void {
        const slot = [...slots].find((each) => each.task === added);
        waiting.delete(added);
        if (slot) fail(slot, signal?.reason);
        else reject(signal?.reason);
      }
      const forget = (): void => signal?.removeEventListener('abort', abort);
      const added: Task = {
        ...task,
        resolve: (result) => (forget(), resolve(result)),
        reject: (reason) => (forget(), reject(reason)),
      };
      signal?.addEventListener('abort', abort);
      waiting.add(added);
      dispatch();
    },
    close() {
      waiting.clear();
      slots.forEach(end);
    },
  };
}

/** Workers start when they are first needed. */
export function createPool(host: Host): Pool {
  const lanes = {
    move: createLane('move', host),
    background: createLane('background', host),
    batch: createLane('batch', host),
  };
  return {
    run: (job, args, { lane = 'background', ...options } = {}) =>
      new Promise((resolve, reject) => lanes[lane].add({ job, args, ...options, resolve, reject })),
    close: () => Object.values(lanes).forEach(({ close }) => close()),
  };
}
