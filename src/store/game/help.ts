import { pick, randomStream, type Swap } from '../../core/engine';
import { markAssisted } from '../../core/game';
import { rulesetOf } from '../../core/rulesets';
import type { Moves } from './moves';
import { NO_INPUT, type GameApi, type GameStoreOptions } from './state';

export interface Help {
  /** Shows any legal swap. Every referee allows it, and it is no assist. */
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
    if (!getState().referee.allowsHelp) return;
    moves.skip();
    const { status, game, referee } = getState();
    if (status !== 'idle' || referee.isOver(game)) return;
    setState({ ...NO_INPUT, status: 'thinking' });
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
      const { status, game, referee, hint } = getState();
      if (status !== 'idle' || hint || referee.isOver(game)) return;
      const { board, seed, movesMade } = game.position;
      const pair = pick(rulesetOf(board).legalSwaps(board), randomStream(seed, 'bot', movesMade));
      setState({ hint: { pair, asked: false } });
    },
  };
}
