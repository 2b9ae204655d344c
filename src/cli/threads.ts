import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { range } from '../core/engine';
import type { Experiment } from '../core/lab/experiment';
import type { Scenario } from '../core/lab/scenario';
import { playOrder, type Batch, type Order } from './batch';

/** Roughly the fair moves that can be played while a thread starts. */
const TINY = 10_000;

const costOf = ({ moveLimit, bot, dealing, campaign }: Scenario): number =>
  moveLimit * (bot === 'ev' ? 20 : 1) * (dealing.dealer === 'lookahead' ? 300 : campaign ? 30 : 1);

/** Up to `jobs` players, each on a thread of its own. A tiny run is played on this one. */
export function playersFor(
  { scenarios, games }: Experiment,
  jobs: number,
): ((...order: Order) => Promise<Batch>)[] {
  if (games * scenarios.reduce((sum, each) => sum + costOf(each), 0) <= TINY)
    return [async (...order) => playOrder(...order)];
  return range(Math.min(jobs, games * scenarios.length)).map(() => {
    const worker = new Worker(new URL('./worker.js', import.meta.url));
    // Only a wait for its answer keeps the process alive.
    worker.unref();
    return async (...order) => {
      worker.postMessage(order);
      return (await once(worker, 'message'))[0] as Batch;
    };
  });
}
