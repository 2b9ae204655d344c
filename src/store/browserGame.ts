import type { Remote } from 'comlink';
import { isRigged } from '../core/dealers';
import { advise, resolveMove } from '../core/game';
import type { Thinker } from '../workers/thinker.worker';
import { systemClock } from './clock';
import { createGameStore, type GameStore, type GameStoreOptions } from './game';
import { settings } from './settings';
import { notifyProblem } from './toasts';

type Essentials = Pick<GameStoreOptions, 'game' | 'mode'> & Partial<GameStoreOptions>;

let workerFailed = false;

/** Thinks in a worker. Once that has failed, it thinks on the page, so that the game goes on. */
async function offThread<T>(
  there: (worker: Remote<Thinker>) => Promise<T>,
  here: () => T,
): Promise<T> {
  if (workerFailed) return here();
  try {
    return await (await import('./thinkers')).thinker.ask(there);
  } catch {
    workerFailed = true;
    notifyProblem('A background worker failed. The game goes on without it, but may stutter.');
    return here();
  }
}

/** A fair move takes microseconds, which is less than asking a worker would. */
export const resolveInBrowser: GameStoreOptions['resolve'] = async (position, action, dealing) =>
  isRigged(dealing)
    ? offThread(
        (worker) => worker.resolveMove(position, action, dealing),
        () => resolveMove(position, action, dealing),
      )
    : resolveMove(position, action, dealing);

const adviseInBrowser: GameStoreOptions['advise'] = async (position) => {
  const { bot } = settings.getState();
  const { pair } =
    bot === 'ev'
      ? await offThread(
          (worker) => worker.advise(position, bot),
          () => advise(position, bot),
        )
      : advise(position, bot);
  return pair;
};

/** A game store wired to the real clock, the worker and the player's settings. */
export function createBrowserGame(options: Essentials): GameStore {
  return createGameStore({
    clock: systemClock,
    resolve: resolveInBrowser,
    advise: adviseInBrowser,
    speed: () => settings.getState().speed,
    onError: notifyProblem,
    ...options,
  });
}
