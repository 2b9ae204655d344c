import { range } from '../../core/engine';
import type { Connection } from '../../workers/connect';
import type { Lab } from '../../workers/lab.worker';
import { connectLab } from '../../workers/start';

const MOST_WORKERS = 8;

/** One worker for each core. */
export const connectEveryCore = (): Connection<Lab>[] =>
  range(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2)).map(connectLab);
