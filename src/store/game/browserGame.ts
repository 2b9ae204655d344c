import { dealerNameOf, isBuiltIn, isRigged, ownDealing } from '../../core/dealers';
import { parseAddress } from '../../core/formats';
import { advise, resolveMove, type Move } from '../../core/game';
import { beforeLeaving, nextTask, systemClock } from '../../platform/clock';
import { askToPersist } from '../../platform/storage/storedStore';
import { notifyProblem, type Notice } from '../../platform/notices';
import { run } from '../../workers/run';
import { settings } from '../settings/settings';
import { createGameStore, type GameStore, type GameStoreOptions } from '.';

type Essentials = Pick<GameStoreOptions, 'game' | 'referee'> & Partial<GameStoreOptions>;

/** Firefox asks the player about lasting storage, which should not be the first thing they see. */
const MOVES_WORTH_KEEPING = 3;

const ownDealers = (): Promise<typeof import('../dealers/runCode')> =>
  import('../dealers/runCode').catch(() => {
    // A page remembers a failed import, so only a reload can try again.
    throw new Error(
      'A part of the game failed to load. Check your connection, and reload the page.',
    );
  });

const MOVE = { lane: 'move' } as const;

let workerFailed = false;

function startWorker(): void {
  run('start', [], MOVE).then(
    () => (workerFailed = false),
    () => undefined,
  );
}

/** While the worker is missing, the page does its work, so that the game goes on. */
async function inWorkerOrHere<T>(inWorker: () => Promise<T>, here: () => T): Promise<T> {
  if (workerFailed) {
    startWorker();
    return here();
  }
  try {
    return await inWorker();
  } catch {
    workerFailed = true;
    notifyProblem(
      'A part of the game failed to load. The game goes on without it, but may stutter.',
    );
    return here();
  }
}

/** A fair move takes less time than asking a worker would. It only lets the swap be drawn first. */
export const resolveInBrowser: GameStoreOptions['resolve'] = (position, action, dealing) => {
  // Someone's own code never runs on the page, not even as that is left.
  if (!isBuiltIn(dealing))
    return ownDealers().then(({ withDealerCode }) =>
      withDealerCode(dealing, 'could not deal, so the move was not made', (ready) =>
        run('resolveMove', [position, action, ready], MOVE),
      ),
    );
  const here = (): Move => resolveMove(position, action, dealing);
  const move = isRigged(dealing)
    ? inWorkerOrHere(() => run('resolveMove', [position, action, dealing], MOVE), here)
    : nextTask().then(here);
  return beforeLeaving(move, here);
};

/** Starts the dealer's worker ahead of the first rigged move, which would else wait for it. */
export function preloadDealer(ownName?: string): void {
  startWorker();
  if (!ownName) return;
  // This says at once if the dealer is gone, or not yet allowed to run.
  ownDealers()
    .then(({ withDealerCode, notifyDealerFailure }) =>
      withDealerCode(ownDealing(ownName), 'cannot deal', async () => undefined).catch(
        notifyDealerFailure,
      ),
    )
    .catch(() => undefined);
}

const adviseInBrowser: GameStoreOptions['advise'] = async (position) => {
  const { bot } = settings.getState();
  const { pair } =
    bot === 'ev'
      ? await inWorkerOrHere(
          () => run('advise', [position, bot], MOVE),
          () => advise(position, bot),
        )
      : advise(position, bot);
  return pair;
};

function rememberView(): void {
  const view = parseAddress(location.hash).path || 'play';
  const isNews = view !== settings.getState().lastPlayed;
  if (isNews && (view === 'play' || view === 'levels')) settings.setState({ lastPlayed: view });
}

/** A game store wired to the real clock, the worker and the player's settings. */
export function createBrowserGame(options: Essentials): GameStore {
  const store = createGameStore({
    clock: systemClock,
    resolve: resolveInBrowser,
    advise: adviseInBrowser,
    speed: () => settings.getState().speed,
    onError: (error) => notifyProblem(error, (error as Partial<Notice>).action),
    ...options,
    onCommit(move, game) {
      options.onCommit?.(move, game);
      rememberView();
      if (game.position.movesMade >= MOVES_WORTH_KEEPING) askToPersist();
    },
  });
  store.subscribe(({ dealing }, { dealing: before }) => {
    if (before.dealer === 'own' && before.name !== dealerNameOf(dealing))
      ownDealers().then(
        ({ dismissDealerFailures }) => dismissDealerFailures(),
        () => undefined,
      );
  });
  return store;
}
