import { NoInterpreter } from '../core/dealers/ownCode';
import type { Pulse } from './deadline';

const PULSE_MILLISECONDS = 50;

/**
 * Does a worker's job, and starts it again with an interpreter if it meets a dealer's code. While
 * code deals, it sends a pulse to the thread that keeps the deadline.
 */
export function interpreting(send: (pulse: Pulse) => void): <T>(job: () => T) => Promise<T> {
  let sentAt = -Infinity;

  function onMove(): void {
    if (performance.now() - sentAt < PULSE_MILLISECONDS) return;
    sentAt = performance.now();
    send('dealing');
  }

  function timed<T>(job: () => T): T {
    try {
      return job();
    } finally {
      if (sentAt > -Infinity) send('resting');
      sentAt = -Infinity;
    }
  }

  return async (job) => {
    for (;;) {
      try {
        return timed(job);
      } catch (error) {
        if (!(error instanceof NoInterpreter)) throw error;
        await (await import('./install')).installInterpreter(onMove);
      }
    }
  };
}
