import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Gem } from '../../core/engine';
import { advise, resolveMove } from '../../core/game';
import { diffsOf, framesOf, stillFrame } from '../../core/playback';
import { dealByHand, newHandGame, nextHole, playOn } from '../../core/story/handDealing';
import type { Dealt, HandGame } from '../../core/story/handDealing';
import type { Clock } from '../../platform/clock';
import type { GameStore } from '../game';
import { createBrowserGame } from '../game/browserGame';
import { createPlayer, type Playback } from '../player/player';

/** The story's dealers take less time than starting a worker would. */
export const createStoryGame: typeof createBrowserGame = (options) =>
  createBrowserGame({ resolve: async (...move) => resolveMove(...move), ...options });

/** One move by a bot, for a reader who would rather watch. */
export function playForReader(store: GameStore): void {
  store.skip();
  const { game, referee } = store.getState();
  if (referee.isOver(game)) return;
  store.act({ kind: 'swap', pair: advise(game.position, 'casual', referee.wants?.(game)).pair });
}

interface HandState extends Playback {
  readonly game: HandGame;
  /** Until the bot's move or a combo has been drawn, the next holes cannot be seen. */
  readonly busy: boolean;
}

export interface HandStore extends StoreApi<HandState> {
  readonly start: () => void;
  readonly deal: (gem: Gem) => void;
}

/** The bot's game that is dealt hole by hole, with its playback. */
export function createHandStore(clock: Clock, speed: () => number): HandStore {
  const first = newHandGame();
  const store = createStore<HandState>(() => ({
    game: first,
    busy: true,
    frame: stillFrame(first.board),
    upcoming: [],
  }));
  const player = createPlayer(store, clock, speed);

  function show({ game, steps }: Dealt): void {
    const frames = framesOf(store.getState().frame, diffsOf(steps));
    store.setState({ game, busy: frames.length > 1 || nextHole(game) === undefined });
    player.play(frames, () => store.setState({ busy: false }));
  }

  return {
    ...store,
    start() {
      player.show(stillFrame(first.board, 0, store.getState().frame.nextId));
      show(playOn(first));
    },
    deal(gem) {
      const { game, busy } = store.getState();
      if (busy || nextHole(game) === undefined) return;
      player.skip();
      show(dealByHand(game, gem));
    },
  };
}
