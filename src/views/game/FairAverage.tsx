import { memo, useState, type ReactNode } from 'react';
import { MessageButton } from '../../components/hud/Message';
import { SheetPresence } from '../../components/ui/Sheet';
import type { Game } from '../../core/game';
import { figure } from '../../core/words';
import { lazyPart } from '../../platform/lazyPart';
import { useComparison } from './useComparison';

const ComparisonSheet = lazyPart(() => import('./ComparisonSheet'));

/** The one figure for the rigging. It is worked out while the move is still being drawn. */
export const FairAverage = memo(function FairAverage(props: {
  readonly shown: Game;
  readonly game: Game;
}): ReactNode {
  const { shown, game } = props;
  const comparison = useComparison(shown, 'fair', game);
  const [open, setOpen] = useState(false);
  const { turns, position } = shown;
  const span = turns.length < position.movesMade ? `the last ${turns.length} moves` : 'all';
  return (
    <>
      <MessageButton more="Why?" onClick={() => setOpen(true)}>
        {comparison === null
          ? 'The comparison with a fair dealer failed.'
          : `With a fair dealer: about ${comparison ? figure(comparison.fair) : '…'} in ${span}.`}
      </MessageButton>
      <SheetPresence>
        {open && <ComparisonSheet game={shown} onClose={() => setOpen(false)} />}
      </SheetPresence>
    </>
  );
});
