import { wrap, type Remote } from 'comlink';
import { keepDeadline } from '../interpreter/deadline';

export interface Connection<Api> {
  /** Rejects if the worker fails to load, dies or is stopped. The next question starts a new one. */
  readonly ask: <T>(question: (worker: Remote<Api>) => Promise<T>) => Promise<T>;
  readonly stop: () => void;
}

/** A worker that starts when it is first asked. Comlink alone would wait for a dead one for ever. */
export function connect<Api>(start: () => Worker): Connection<Api> {
  const waiting = new Set<(error: Error) => void>();
  let worker: Worker | undefined;
  let remote: Remote<Api>;

  // A dealer's code that is late takes its worker with it.
  const hear = keepDeadline(end);

  function end(error: Error): void {
    hear('resting');
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = undefined;
    waiting.forEach((reject) => reject(error));
    waiting.clear();
  }

  return {
    stop: () => end(new Error('The worker was stopped.')),
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (!worker) {
          worker = start();
          worker.onerror = () => end(new Error('A background worker failed to load, or died.'));
          worker.onmessage = ({ data }) => hear(data);
          remote = wrap<Api>(worker);
        }
        waiting.add(reject);
        question(remote)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}
