import { createStore, type StoreApi } from 'zustand/vanilla';
import { GAP, type Cell, type Swap } from '../../core/engine';
import { markAssisted, withPurchase, type Game, type Move, type ShopItem } from '../../core/game';
import {
  afterGame,
  afterMove,
  afterPurchase,
  direct,
  DIRECTORS,
  inputsOf,
  levelReferee,
  seenAt,
  starsAt,
  standingOf,
  starsOf,
  withRewards,
} from '../../core/levels';
import type { Attempt, Career, Direction, Inputs } from '../../core/levels';
import { hintFor, lessonSwap } from '../../core/levels/hints';
import type { GameStore, GameStoreOptions } from '../game';

export interface SessionState {
  readonly attempt: Attempt;
  /** The real one. */
  readonly career: Career;
}

/** What the director sees. */
export const careerInPlay = ({ attempt, career }: SessionState): Career =>
  attempt.practiceCareer ?? career;

/** Whether flattery and discounts are shown. They would give a secret director away. */
export const isSelling = ({ director, secret }: Attempt): boolean =>
  DIRECTORS[director].sells === true && !secret;

export interface Session extends StoreApi<SessionState> {
  /** Its hints serve the level's goal. */
  readonly game: GameStore;
  /** The first swap to point at, in a level that brings something new and is not yet won. */
  readonly lesson?: Swap;
  readonly inputs: (game: Game) => Inputs;
  readonly decide: (game: Game) => Direction;
  readonly buy: (item: ShopItem) => void;
  readonly bomb: (cell: Cell) => void;
  readonly giveUp: () => void;
}

type CreateGame = (options: Pick<GameStoreOptions, 'game' | 'referee' | 'onCommit'>) => GameStore;

/** One attempt at a level: its game, its director, and what both do to the career. */
export function createSession(from: SessionState, now: () => number, create: CreateGame): Session {
  const { attempt: start } = from;
  const { level, director, dealing } = start;
  const store = createStore<SessionState>(() =>
    settledIfEnded({ ...from, career: withRewards(seenAt(from.career, now())) }),
  );
  const { getState, setState } = store;

  const inputs = (game: Game): Inputs =>
    inputsOf(careerInPlay(getState()), standingOf(level, game), now());
  const decide = (game: Game): Direction =>
    dealing ? { dealing, effects: [] } : direct(director, inputs(game));

  /** What was decided for the move that is being dealt. Boosts fade, so it is not worked out again. */
  let decided: Direction;
  const referee = levelReferee(level, (game) => (decided = decide(game)));
  const isOver = (game: Game): boolean => getState().attempt.settled || referee.isOver(game);
  const game = create({ game: start.game, referee: { ...referee, isOver }, onCommit });

  /** A move or a purchase counts in whichever career it was made on. */
  function act(changes: Partial<Attempt>, affect: (career: Career) => Career): SessionState {
    const { attempt, career } = getState();
    if (!attempt.practice) return { attempt: { ...attempt, ...changes }, career: affect(career) };
    const practiceCareer = affect(attempt.practiceCareer ?? career);
    return { attempt: { ...attempt, ...changes, practiceCareer }, career };
  }

  function settled({ attempt, career }: SessionState): SessionState {
    const stars = starsOf(level, attempt.game);
    const after = attempt.practice ? career : withRewards(afterGame(career, level, stars));
    return { attempt: { ...attempt, settled: true }, career: after };
  }

  /** A win ends an attempt, and so does a stuck board or a challenge's last move, with no offer. */
  function settledIfEnded(state: SessionState): SessionState {
    const { game: played, settled: already } = state.attempt;
    const hasEnded =
      starsOf(level, played) > 0 ||
      played.position.stuck ||
      (start.challenge && standingOf(level, played).movesLeft <= 0);
    return hasEnded && !already ? settled(state) : state;
  }

  function onCommit({ action }: Move, played: Game): void {
    const log = [...getState().attempt.log, decided.effects.filter(({ bias }) => bias !== 0)];
    const next = act({ game: played, log }, (career) => ({
      ...afterMove(career, now()),
      bombs: career.bombs - Number(action.kind === 'bomb'),
    }));
    setState(settledIfEnded(next));
  }

  const isAtRest = (): boolean => game.getState().status === 'idle' && !getState().attempt.settled;

  const isNew = !start.practice && starsAt(from.career.stars, level) === 0;
  const lesson = isNew ? lessonSwap(level, start.game) : undefined;
  if (lesson) game.setState({ hint: { pair: lesson, asked: false } });

  function showHint(asked: boolean): void {
    if (asked) game.skip();
    const { game: played, hint } = game.getState();
    if (!isAtRest() || isOver(played) || (hint && !asked)) return;
    const reason = hintFor(level, played);
    const isLesson = lesson && played.turns.length === 0;
    game.putDown();
    game.setState({
      hint: isLesson ? { pair: lesson, asked } : { pair: reason.pair, asked, reason },
    });
    if (!asked) return;
    const assisted = markAssisted(played);
    game.setState({ game: assisted, shown: assisted });
    setState({ attempt: { ...getState().attempt, game: assisted } });
  }

  return {
    ...store,
    game: { ...game, askHint: () => showHint(true), showIdleHint: () => showHint(false) },
    lesson,
    inputs,
    decide,
    buy(item) {
      if (!isAtRest()) return;
      const bought = withPurchase(getState().attempt.game, item);
      setState(act({ game: bought }, (career) => afterPurchase(career, item, now())));
      game.setState({ game: bought, shown: bought });
    },
    bomb(cell) {
      const isOnBoard = getState().attempt.game.position.board.gems[cell] !== GAP;
      if (isOnBoard && careerInPlay(getState()).bombs > 0) game.act({ kind: 'bomb', cell });
    },
    giveUp() {
      if (isAtRest()) setState(settled);
    },
  };
}
