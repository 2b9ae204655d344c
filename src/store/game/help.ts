import { legalSwaps, pick, randomStream, type Swap } from '../../core/engine';
import { markAssisted } from '../../core/game';
import type { Moves } from './moves';
import { EMPTY_HANDS, type GameApi, type GameStoreOptions } from './state';

export interface Help {
  /** Shows any legal swap. Every mode allows it, and it is no assist. */
  readonly showIdleHint: () => void;
  readonly askHint: () => void;
  readonly autoMove: () => void;
}

export function createHelp(
  { getState, setState }: GameApi,
  moves: Moves,
  { advise }: Pick<GameStoreOptions, 'advise'>,
): Help {
  function withAdvice(follow: (pair: Swap) => void): void {
    if (!getState().mode.allowsHelp) return;
    moves.skip();
    const { status, game, mode } = getState();
    if (status !== 'idle' || mode.isOver(game)) return;
    setState({ ...EMPTY_HANDS, status: 'thinking' });
    moves.think(advise(game.position), (pair) => {
      const assisted = markAssisted(game);
      setState({ game: assisted, shown: assisted, status: 'idle' });
      follow(pair);
    });
  }

  return {
    askHint: () => withAdvice((pair) => setState({ hint: { pair, asked: true } })),
    autoMove: () => withAdvice((pair) => moves.act({ kind: 'swap', pair })),
    showIdleHint() {
      const { status, game, mode, hint } = getState();
      if (status !== 'idle' || hint || mode.isOver(game)) return;
      const { board, seed, moves } = game.position;
      const pair = pick(legalSwaps(board), randomStream(seed, 'bot', moves));
      setState({ hint: { pair, asked: false } });
    },
  };
}
