import { NoInterpreter } from '../core/dealers/ownCode';
import { CODE_LIMITS } from './limits';

/** What a worker is doing. While a dealer's code runs, it says `dealing` again as moves begin. */
export type Activity = 'loading' | 'working' | 'dealing';

const REPORT_MILLISECONDS = 50;

/**
 * Gives a way to do a worker's job, which starts the job again with an interpreter if it meets a
 * dealer's code. The reports let another thread keep the deadline.
 */
export function interpreting(
  report: (activity: Activity) => void,
  onLog: (line: string) => void = () => undefined,
): <T>(job: () => T) => Promise<T> {
  let reportedAt = -Infinity;
  let lines = 0;

  function log(line: string): void {
    if (lines++ < CODE_LIMITS.logLines) onLog(line);
  }

  function onMove(): void {
    if (performance.now() - reportedAt < REPORT_MILLISECONDS) return;
    reportedAt = performance.now();
    report('dealing');
  }

  return async (job) => {
    lines = 0;
    for (;;) {
      reportedAt = -Infinity;
      report('working');
      try {
        return await job();
      } catch (error) {
        if (!(error instanceof NoInterpreter)) throw error;
        report('loading');
        await (await import('./quickjs')).installInterpreter(onMove, log);
      }
    }
  };
}
