import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cell } from '../../core/engine';
import { withPurchase, type Decision, type Game, type Move, type ShopItem } from '../../core/game';
import {
  afterGame,
  afterMove,
  afterPurchase,
  direct,
  inputsOf,
  levelReferee,
  seenAt,
  standingOf,
  starsOf,
} from '../../core/levels';
import type { Attempt, Career, Inputs } from '../../core/levels';
import type { GameStore, GameStoreOptions } from '../game';

export interface SessionState {
  readonly attempt: Attempt;
  /** What the director sees: the real career, or in a rehearsal a scratch copy of it. */
  readonly career: Career;
}

export interface Session extends StoreApi<SessionState> {
  readonly game: GameStore;
  readonly inputs: (game: Game) => Inputs;
  readonly decide: (game: Game) => Required<Decision>;
  readonly buy: (item: ShopItem) => void;
  readonly bomb: (cell: Cell) => void;
  readonly giveUp: () => void;
  /** Changes what the director sees. The attempt becomes a rehearsal. */
  readonly pretend: (changes: Partial<Career>) => void;
  /** Goes back to the real career. If nothing was played meanwhile, the attempt counts again. */
  readonly stopPretending: (real: Career) => void;
}

type CreateGame = (options: Pick<GameStoreOptions, 'game' | 'referee' | 'onCommit'>) => GameStore;

/** One attempt at a level: its game, its director, and what both do to the career. */
export function createSession(from: SessionState, now: () => number, create: CreateGame): Session {
  const { attempt: start } = from;
  const { level, director, dealing } = start;
  const store = createStore<SessionState>(() => ({ ...from, career: seenAt(from.career, now()) }));
  const { getState, setState } = store;

  const inputs = (game: Game): Inputs =>
    inputsOf(getState().career, standingOf(level, game), now());
  const decide = (game: Game): Required<Decision> =>
    dealing ? { dealing, pushes: [] } : direct(director, inputs(game));

  const referee = levelReferee(level, decide);
  const isOver = (game: Game): boolean => getState().attempt.settled || referee.isOver(game);
  const game = create({ game: start.game, referee: { ...referee, isOver }, onCommit });

  function settled({ attempt, career }: SessionState): SessionState {
    return {
      attempt: { ...attempt, settled: true },
      career: afterGame(career, level.number, starsOf(level, attempt.game)),
    };
  }

  function onCommit({ action, pushes = [] }: Move, played: Game): void {
    const { attempt, career } = getState();
    const log = [...attempt.log, pushes.filter(({ push }) => push !== 0)];
    const bombs = career.bombs - Number(action.kind === 'bomb');
    const next = {
      attempt: { ...attempt, game: played, log },
      career: { ...afterMove(career, now()), bombs },
    };
    setState(starsOf(level, played) > 0 ? settled(next) : next);
  }

  /** The game as it stood when a real attempt became a rehearsal. */
  let lastReal: Game | undefined;

  const isAtRest = (): boolean => game.getState().status === 'idle' && !getState().attempt.settled;

  return {
    ...store,
    game,
    inputs,
    decide,
    buy(item) {
      if (!isAtRest()) return;
      const { attempt, career } = getState();
      const bought = withPurchase(attempt.game, item);
      const paid = afterPurchase(career, item, now());
      setState({ attempt: { ...attempt, game: bought }, career: paid });
      game.setState({ game: bought, shown: bought });
    },
    bomb(cell) {
      if (getState().career.bombs > 0) game.act({ kind: 'bomb', cell });
    },
    giveUp() {
      if (isAtRest()) setState(settled);
    },
    stopPretending(real) {
      const { attempt } = getState();
      const rehearsal = attempt.game !== lastReal || !isAtRest();
      setState({ attempt: { ...attempt, rehearsal }, career: seenAt(real, now()) });
    },
    pretend(changes) {
      if (!getState().attempt.rehearsal) lastReal = getState().attempt.game;
      setState(({ attempt, career }) => ({
        attempt: { ...attempt, rehearsal: true },
        career: { ...seenAt(career, now()), ...changes },
      }));
    },
  };
}
