import type { Remote } from 'comlink';
import { isRigged } from '../../core/dealers';
import { advise, resolveMove, type Move } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { askToPersist } from '../../platform/storage/browserStorage';
import { notifyProblem } from '../../platform/toasts';
import type { Thinker } from '../../workers/thinker.worker';
import { settings } from '../settings/settings';
import { createGameStore, type GameStore, type GameStoreOptions } from '.';

type Essentials = Pick<GameStoreOptions, 'game' | 'referee'> & Partial<GameStoreOptions>;

/** Firefox asks the player about lasting storage, which should not be the first thing they see. */
const MOVES_WORTH_KEEPING = 3;

let workerFailed = false;

/** Thinks in a worker. Once that has failed, it thinks on the page, so that the game goes on. */
async function offThread<T>(
  there: (worker: Remote<Thinker>) => Promise<T>,
  here: () => T,
): Promise<T> {
  if (workerFailed) return here();
  try {
    return await (await import('../../workers/start')).thinker.ask(there);
  } catch {
    workerFailed = true;
    notifyProblem('A background worker failed. The game goes on without it, but may stutter.');
    return here();
  }
}

/** Not a timer, which would crawl in a page that has just been hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** A page that is being left cannot wait for an answer, so it works that out at once. */
function beforeLeaving<T>(answer: Promise<T>, atOnce: () => T): Promise<T> {
  const waiting = new AbortController();
  const hurried = new Promise<T>((resolve) => {
    const hurry = (): void => resolve(atOnce());
    addEventListener('pagehide', hurry, { signal: waiting.signal });
    // A phone may end a hidden page without a word.
    document.addEventListener('visibilitychange', hurry, { signal: waiting.signal });
  });
  return Promise.race([answer, hurried]).finally(() => waiting.abort());
}

/** A fair move takes less time than asking a worker would. It only lets the swap be drawn first. */
export const resolveInBrowser: GameStoreOptions['resolve'] = (position, action, dealing) => {
  const here = (): Move => resolveMove(position, action, dealing);
  const move = isRigged(dealing)
    ? offThread((worker) => worker.resolveMove(position, action, dealing), here)
    : nextTask().then(here);
  return beforeLeaving(move, here);
};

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
    onCommit(move, game) {
      options.onCommit?.(move, game);
      if (game.position.movesMade >= MOVES_WORTH_KEEPING) askToPersist();
    },
  });
}
