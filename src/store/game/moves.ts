import { advance, isRefused, type Action, type Game, type Move } from '../../core/game';
import { riggedGemAt } from '../../core/rigging/riggedGems';
import { diffsOf, framesOf, stillFrame, type Diff } from '../../core/playback';
import { rulesetOf } from '../../core/rulesets';
import { createPlayer, type Player } from '../player/player';
import { NO_INPUT, type GameApi, type GameState, type GameStoreOptions } from './state';

export interface Moves extends Pick<Player, 'hurry' | 'skip'> {
  /** Makes a move, if the board is at rest. */
  readonly act: (action: Action) => void;
  /** Makes a move with no animation, for the stepper, which also gets one that is refused. */
  readonly actAtOnce: (action: Action, onMove: (move: Move) => void) => void;
  /** Puts another game on the board at once, whatever was going on. */
  readonly load: (game: Game) => void;
  /** Awaits an answer about this game, and drops it if another was loaded meanwhile. */
  readonly think: <T>(question: Promise<T>, onAnswer: (answer: T) => void) => void;
}

export function restingState(game: Game, firstId = 0): Omit<GameState, 'referee' | 'dealing'> {
  const frame = stillFrame(game.position.board, game.tally.score, firstId);
  const fresh = { ...NO_INPUT, autoplay: false, summaryClosed: false };
  return { ...fresh, game, shown: game, lastMove: null, status: 'idle', frame, upcoming: [] };
}

export function createMoves(api: GameApi, options: GameStoreOptions): Moves {
  const { getState, setState } = api;
  const player = createPlayer(api, options.clock, options.speed);
  let loads = 0;

  function playQueued(): void {
    const { queued, referee, game } = getState();
    setState({ shown: game });
    if (queued && !referee.isOver(game)) begin({ kind: 'swap', pair: queued });
    else setState({ status: 'idle', queued: null });
  }

  function begin(action: Action): void {
    const { game, frame } = getState();
    if (
      action.kind === 'swap' &&
      !rulesetOf(game.position.board).isLegal(game.position.board, action.pair)
    ) {
      setState({ ...NO_INPUT, status: 'playing', refused: action.pair });
      player.play(framesOf(frame, [{ kind: 'refuse', pair: action.pair }]), playQueued);
      return;
    }
    // The swap glides at once, while the dealer thinks.
    const opening: Diff[] = action.kind === 'swap' ? [action] : [];
    deal(action, (move) => {
      setState({ status: 'playing' });
      const diffs = diffsOf(move.steps, (fill, i) =>
        options.marksRiggedGems ? riggedGemAt(fill, i)?.kind : undefined,
      );
      player.play(framesOf(frame, diffs).slice(opening.length), playQueued);
    });
    player.play(framesOf(frame, opening));
  }

  function deal(action: Action, onMove: (move: Move) => void): void {
    const { game, referee, dealing: chosen } = getState();
    const { dealing } = referee.decide(game, chosen);
    setState({ ...NO_INPUT, status: 'thinking' });
    think(options.resolve(game.position, action, dealing), (move) => {
      if (!isRefused(move)) commit(move);
      onMove(move);
    });
  }

  /** The only way for a move to enter a game. It comes before the move is drawn. */
  function commit(move: Move): void {
    const game = advance(getState().game, move);
    setState({ game, lastMove: move });
    options.onCommit?.(move, game);
  }

  function think<T>(question: Promise<T>, onAnswer: (answer: T) => void): void {
    const asked = loads;
    question.then(
      (answer) => {
        if (asked === loads) onAnswer(answer);
      },
      (error: unknown) => {
        if (asked !== loads) return;
        load(getState().game);
        options.onError(error);
      },
    );
  }

  function load(game: Game): void {
    loads += 1;
    const { frame, ...rest } = restingState(game, getState().frame.nextId);
    player.show(frame);
    setState(rest);
  }

  function canAct(): boolean {
    const { status, referee, game } = getState();
    return status === 'idle' && !referee.isOver(game);
  }

  return {
    load,
    think,
    hurry: player.hurry,
    skip: player.skip,
    act: (action) => canAct() && begin(action),
    actAtOnce(action, onMove) {
      player.skip();
      if (!canAct()) return;
      deal(action, (move) => {
        load(getState().game);
        onMove(move);
      });
    },
  };
}
