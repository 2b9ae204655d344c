import { isLegal } from '../../core/engine';
import { advance, type Action, type Game } from '../../core/game';
import { diffsOf, framesOf, stillFrame, type Diff } from '../../core/playback';
import { createPlayer, type Player } from '../player/player';
import { NO_INPUT, type GameApi, type GameState, type GameStoreOptions } from './state';

export interface Moves extends Pick<Player, 'hurry' | 'skip'> {
  /** Makes a move, if the board is at rest. */
  readonly act: (action: Action) => void;
  /** Puts another game on the board at once, whatever was going on. */
  readonly load: (game: Game) => void;
  /** Awaits an answer about this game, and drops it if another was loaded meanwhile. */
  readonly think: <T>(question: Promise<T>, onAnswer: (answer: T) => void) => void;
}

export function restingState(game: Game, firstId = 0): Omit<GameState, 'referee' | 'dealing'> {
  const frame = stillFrame(game.position.board, game.tally.score, firstId);
  return { ...NO_INPUT, game, shown: game, lastMove: null, status: 'idle', frame, upcoming: [] };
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
    const { game, frame, referee, dealing } = getState();
    if (action.kind === 'swap' && !isLegal(game.position.board, action.pair)) {
      setState({ ...NO_INPUT, status: 'playing', refused: action.pair });
      player.play(framesOf(frame, [{ kind: 'refuse', pair: action.pair }]), playQueued);
      return;
    }
    // The swap glides at once, while the dealer thinks.
    const opening: Diff[] = action.kind === 'swap' ? [action] : [];
    setState({ ...NO_INPUT, status: 'thinking' });
    player.play(framesOf(frame, opening));
    think(options.resolve(game.position, action, referee.dealing(game, dealing)), (move) => {
      setState({ game: advance(game, move), lastMove: move, status: 'playing' });
      player.play(framesOf(frame, diffsOf(move.steps)).slice(opening.length), playQueued);
    });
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
    const rest = restingState(game, getState().frame.nextId);
    player.show(rest.frame);
    setState(rest);
  }

  function act(action: Action): void {
    const { status, referee, game } = getState();
    if (status === 'idle' && !referee.isOver(game)) begin(action);
  }

  return { act, load, think, hurry: player.hurry, skip: player.skip };
}
