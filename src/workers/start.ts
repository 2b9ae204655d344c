import type { Remote } from 'comlink';
import { connect, type Connection } from './connect';
import type { Lab } from './lab.worker';
import type { Thinker } from './thinker.worker';

const start = (): Worker =>
  new Worker(new URL('./thinker.worker.ts', import.meta.url), { type: 'module' });

/** Each call gives another worker. */
export const connectThinker = (): Connection<Thinker> => connect(start);

/** Resolves moves and gives advice. */
export const thinker = connectThinker();

/** A worker of its own, so that a forecast or a review never holds up a move. */
export const forecaster = connectThinker();

/** Works out what swaps were worth. A forecast that is called off does not stop it. */
export const appraiser = connectThinker();

/** Deals by the reader's own code, and is ended if that is late. */
export const ownThinker = connectThinker();

/** Each call gives another worker, so that the lab can have one per core. */
export const connectLab = (): Connection<Lab> =>
  connect(() => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }));

/** One question, in a worker that lasts no longer than it does. */
export function askLab<T>(question: (worker: Remote<Lab>) => Promise<T>): Promise<T> {
  const { ask, stop } = connectLab();
  return ask(question).finally(stop);
}
