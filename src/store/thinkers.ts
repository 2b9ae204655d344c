import { connect } from '../workers/connect';
import type { Thinker } from '../workers/thinker.worker';

const start = (): Worker =>
  new Worker(new URL('../workers/thinker.worker.ts', import.meta.url), { type: 'module' });

/** Resolves moves and gives advice. */
export const thinker = connect<Thinker>(start);

/** A worker of its own, so that a forecast or a review never holds up a move. */
export const forecaster = connect<Thinker>(start);
