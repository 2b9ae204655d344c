import { Worker } from 'node:worker_threads';
import { InputError } from '../core/formats';
import { keepDeadline, type Pulse } from '../interpreter/deadline';
import type { JOBS, Reply } from './batch';

type Jobs = typeof JOBS;

/** Does one job at a time. A failure is put down to the dealer of this name. */
export type Thread = <Job extends keyof Jobs>(
  dealer: string | undefined,
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<ReturnType<Jobs[Job]>>;

/** Code that misses its deadline ends the thread. */
export function startThread(): Thread {
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  // Only a wait for its answer keeps the process alive.
  worker.unref();
  return (dealer, job, ...args) =>
    new Promise((resolve, reject) => {
      const fail = (reason: string): void => reject(new InputError(`${dealer}: ${reason}`));
      const hear = keepDeadline(({ message }) => {
        fail(message);
        void worker.terminate();
      });
      worker.on('message', (message: Reply | Pulse) => {
        if (typeof message === 'string') return hear(message);
        worker.removeAllListeners('message');
        if ('failure' in message) fail(message.failure);
        else resolve(message.answer as never);
      });
      worker.postMessage([job, ...args]);
    });
}
