import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { Tip } from '../../components/hud/Message';
import { tallyMove } from '../../core/game';
import { plural } from '../../core/words';
import type { GameState, GameStore } from '../../store/game';
import { describeMove, describeRefusal } from './speech';
import { useIntroduction } from './useIntroduction';

/** One line on what to do next, or on what just happened. */
function messageOf({ shown, status, refused, hint, lastMove }: GameState, opening: string): string {
  const { board, movesMade: moves } = shown.position;
  if (refused) return describeRefusal(board, refused);
  if (status !== 'idle') return '';
  if (hint?.asked) return 'Try the marked swap.';
  if (moves === 0) return opening;
  return lastMove ? describeMove(lastMove) : '';
}

interface Props {
  readonly store: GameStore;
  /** Said before the first move. */
  readonly opening?: string;
}

export function GameMessage({
  store,
  opening = 'Swap two neighbors to match three of a kind.',
}: Props): ReactNode {
  const line = useStore(store, (state) => messageOf(state, opening));
  const isAnswering = useStore(store, ({ refused, hint }) => Boolean(refused ?? hint?.asked));
  const points = useStore(store, ({ lastMove }) => lastMove && tallyMove(lastMove).score);
  const introduction = useIntroduction(store);
  return introduction && !isAnswering ? (
    <Tip
      onDismiss={introduction.dismiss}
    >{`${points ? `${plural(points, 'point')}. ` : ''}${introduction.text}`}</Tip>
  ) : (
    line
  );
}
