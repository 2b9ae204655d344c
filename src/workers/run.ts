import { createPool, type Host } from './pool';

export { WorkerFailed } from './pool';

/** How many jobs of the `batch` lane run at once. */
export const cores = (): number => Math.min(8, navigator.hardwareConcurrency || 2);

const browser: Host = {
  cores,
  onLog: (line) => console.log(line),
  downloadSeconds: { starting: 10, loading: 30 },
  start(lane, onReply, onError) {
    const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), {
      type: 'module',
      name: lane,
    });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = onError;
    return worker;
  },
};

/** Runs one of the jobs in `jobs.ts`, off the page. */
export const { run } = createPool(browser);
