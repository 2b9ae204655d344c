import { connect } from './connect';
import type { Detector } from './detector.worker';

/** Weighs each game once. It stays for the next one. */
export const detector = connect<Detector>(
  () => new Worker(new URL('./detector.worker.ts', import.meta.url), { type: 'module' }),
);
