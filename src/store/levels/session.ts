import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Cell } from '../../core/engine';
import { withPurchase, type Game, type Referee, type ShopItem } from '../../core/game';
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
  type Attempt,
  type Career,
  type Direction,
  type Inputs,
} from '../../core/levels';
import type { GameStore } from '../game';

export interface SessionState {
  readonly attempt: Attempt;
  /** What the director sees: the real career, or in a rehearsal a scratch copy of it. */
  readonly career: Career;
}

export interface Session extends StoreApi<SessionState> {
  readonly game: GameStore;
  readonly inputs: (game: Game) => Inputs;
  readonly direction: (game: Game) => Direction;
  readonly buy: (item: ShopItem) => void;
  readonly bomb: (cell: Cell) => void;
  readonly giveUp: () => void;
  /** Changes what the director sees. The attempt becomes a rehearsal. */
  readonly pretend: (changes: Partial<Career>) => void;
  /** Goes back to the real career. If nothing was played meanwhile, the attempt counts again. */
  readonly stopPretending: (real: Career) => void;
}

interface Options extends SessionState {
  readonly now: () => number;
  readonly createGame: (game: Game, referee: Referee) => GameStore;
}

/** One attempt at a level: its game, its director, and what both do to the career. */
export function createSession({
  attempt: start,
  career: before,
  now,
  createGame,
}: Options): Session {
  const { level, director, dealing } = start;
  const store = createStore<SessionState>(() => ({
    attempt: start,
    career: seenAt(before, now()),
  }));
  const { getState, setState } = store;

  const inputs = (game: Game): Inputs =>
    inputsOf(getState().career, standingOf(level, game), now());
  const direction = (game: Game): Direction =>
    dealing ? { dealing, pushes: [] } : direct(director, inputs(game));

  let latest: Direction;
  const referee = levelReferee(level, (game) => (latest = direction(game)).dealing);
  const game = createGame(start.game, {
    ...referee,
    isOver: (each) => getState().attempt.settled || referee.isOver(each),
  });

  function settled({ attempt, career }: SessionState): SessionState {
    return {
      attempt: { ...attempt, settled: true },
      career: afterGame(career, level.number, starsOf(level, attempt.game)),
    };
  }

  // A move counts when it is resolved, before it is animated.
  game.subscribe(({ game: played }) => {
    const { attempt, career } = getState();
    if (played.turns.length === attempt.log.length) return;
    const bombs = career.bombs - Number(played.turns.at(-1)?.action.kind === 'bomb');
    const next = {
      attempt: {
        ...attempt,
        game: played,
        log: [...attempt.log, latest.pushes.filter(({ push }) => push !== 0)],
      },
      career: { ...afterMove(career, now()), bombs },
    };
    setState(starsOf(level, played) > 0 ? settled(next) : next);
  });

  /** The game as it stood when a real attempt became a rehearsal. */
  let lastReal: Game | undefined;

  const isAtRest = (): boolean => game.getState().status === 'idle' && !getState().attempt.settled;

  return {
    ...store,
    game,
    inputs,
    direction,
    buy(item) {
      if (!isAtRest()) return;
      const { attempt, career } = getState();
      const bought = withPurchase(attempt.game, item);
      setState({
        attempt: { ...attempt, game: bought },
        career: afterPurchase(career, item, now()),
      });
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
