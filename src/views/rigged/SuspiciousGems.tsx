import type { ReactNode } from 'react';
import { GemIcon } from '../../components/gems/GemIcon';
import { Button } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Fold } from '../../components/ui/Layout';
import type { TracedCase } from '../../core/detector/cases';
import { cellName } from '../../core/formats';
import { percent } from '../../core/words';
import { suspectName } from '../../core/words/verdicts';
import { explainTurn } from '../../store/explain/chosenMove';

export function SuspiciousGems({ weighed }: { readonly weighed: TracedCase }): ReactNode {
  const items = weighed.suspicious.map(({ turn, cell, gem, gain, chance }): Item => {
    const { board, movesMade } = turn.before;
    const suspect = suspectName(weighed.verdict.stretches[0].likeliest);
    return {
      title: (
        <>
          <GemIcon gem={gem} /> in {cellName(board, cell)}, move {movesMade + 1}
        </>
      ),
      note: `It completed ${gain > 0 ? 'a run' : 'nothing'}. Its chance was ${percent(1 / board.colors)} from a fair dealer, and ${percent(chance)} from ${suspect}.`,
      end: (
        <Button
          aria-label={`Explain move ${movesMade + 1}`}
          onClick={() => explainTurn(turn, 'Back to the evidence')}
        >
          Explain
        </Button>
      ),
    };
  });
  return (
    items.length > 0 && (
      <Fold title="The most suspicious gems">
        <ItemList label="The most suspicious gems" items={items} />
      </Fold>
    )
  );
}
