import type { Remote } from 'comlink';
import { isBuiltIn, isRigged, ownDealing } from '../../core/dealers';
import { advise, resolveMove, type Move } from '../../core/game';
import { beforeLeaving, nextTask, systemClock } from '../../platform/clock';
import { askToPersist } from '../../platform/storage/storedStore';
import { notifyProblem, type Notice } from '../../platform/notices';
import type { Thinker } from '../../workers/thinker.worker';
import { settings } from '../settings/settings';
import { createGameStore, type GameStore, type GameStoreOptions } from '.';

type Essentials = Pick<GameStoreOptions, 'game' | 'referee'> & Partial<GameStoreOptions>;

/** Firefox asks the player about lasting storage, which should not be the first thing they see. */
const MOVES_WORTH_KEEPING = 3;

const ownDealers = (): Promise<typeof import('../dealers/asking')> => import('../dealers/asking');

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

/** A fair move takes less time than asking a worker would. It only lets the swap be drawn first. */
export const resolveInBrowser: GameStoreOptions['resolve'] = (position, action, dealing) => {
  // Someone's own code never runs on the page, not even as that is left.
  if (!isBuiltIn(dealing))
    return ownDealers().then(({ askOwn }) =>
      askOwn(dealing, (worker, ready) => worker.resolveMove(position, action, ready)),
    );
  const here = (): Move => resolveMove(position, action, dealing);
  const move = isRigged(dealing)
    ? offThread((worker) => worker.resolveMove(position, action, dealing), here)
    : nextTask().then(here);
  return beforeLeaving(move, here);
};

/** Starts the dealer's worker ahead of the first rigged move, which would else wait for it. */
export function wakeDealer(ownName?: string): void {
  const woken = ownName
    ? ownDealers().then(({ wakeOwn }) => wakeOwn(ownDealing(ownName)))
    : import('../../workers/start').then(({ thinker }) => thinker.ask(async () => undefined));
  woken.catch(() => undefined);
}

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
    onError: (error) => notifyProblem(error, (error as Partial<Notice>).action),
    ...options,
    onCommit(move, game) {
      options.onCommit?.(move, game);
      if (game.position.movesMade >= MOVES_WORTH_KEEPING) askToPersist();
    },
  });
}
