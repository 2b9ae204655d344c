import { useCallback, useState, type ReactNode } from 'react';
import { DealingSelect } from '../../../components/dealer/DealingSelect';
import { Outcomes } from '../../../components/explain/Outcomes';
import { Button } from '../../../components/ui/Button';
import { Sheet, SheetPresence } from '../../../components/ui/Sheet';
import type { Dealing } from '../../../core/dealers';
import type { Move } from '../../../core/game';
import { leaningOf } from '../../../core/words';
import { useAnswer } from '../../../platform/useAnswer';
import { notifyDealerFailure } from '../../../store/dealers/runCode';
import { resolveInBrowser } from '../../../store/game/browserGame';
import { useOwnNames } from '../../game/useOwnNames';

/** The same swap under another dealer. It works on a copy, so the real game never changes. */
export function DealAgain({ move }: { readonly move: Move }): ReactNode {
  const [dealing, setDealing] = useState<Dealing | null>(null);
  const other = useAnswer(
    useCallback(
      async () =>
        dealing && resolveInBrowser(move.before, move.action, dealing).catch(notifyDealerFailure),
      [move, dealing],
    ),
  );
  const own = useOwnNames();
  const opposite = leaningOf(move.dealing) === 'for' ? 'stingy' : 'generous';
  return (
    <>
      <Button onClick={() => setDealing({ dealer: opposite, bias: 0 })}>
        Deal this move again
      </Button>
      <SheetPresence>
        {dealing && (
          <Sheet title="Same swap, dealt again" onClose={() => setDealing(null)}>
            <Outcomes moves={other ? [move, other] : [move]} />
            <DealingSelect own={own} label="Other dealer" dealing={dealing} onChange={setDealing} />
          </Sheet>
        )}
      </SheetPresence>
    </>
  );
}
