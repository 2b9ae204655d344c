import { DealerFailed } from '../core/dealers';
import { CODE_LIMITS } from './limits';

/** What a worker says as a dealer's code starts a move, and once the job is over. */
export type Pulse = 'dealing' | 'resting';

/** Counted in ticks, so that a pause of this thread, or of the device, is not blamed on the code. */
const TICKS = 6;

/** Listens to a worker's messages from another thread, and says when to end that worker. */
export function keepDeadline(onLate: (failure: DealerFailed) => void): (message: unknown) => void {
  const { seconds } = CODE_LIMITS;
  let timer: ReturnType<typeof setInterval> | undefined;
  return (message) => {
    if (message !== 'dealing' && message !== 'resting') return;
    clearInterval(timer);
    if (message === 'resting') return;
    let ticks = 0;
    timer = setInterval(
      () => {
        if (++ticks < TICKS) return;
        clearInterval(timer);
        onLate(new DealerFailed(`It took over ${seconds} seconds for one move, and was stopped.`));
      },
      (1000 * seconds) / TICKS,
    );
  };
}
