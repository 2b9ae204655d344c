import { useCallback, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button';
import { ItemList } from '../../components/ui/ItemList';
import { Card, Note, Problem } from '../../components/ui/Layout';
import type { Swap } from '../../core/engine';
import { swapName } from '../../core/formats';
import type { Game } from '../../core/game';
import type { Verdict } from '../../core/game/advice';
import { actionName, plural } from '../../core/words';
import { useAnswer, type Question } from '../../platform/useAnswer';
import { run } from '../../workers/run';

interface Findings {
  readonly done: number;
  readonly worst: readonly (Verdict & { readonly index: number })[];
  readonly failed?: boolean;
}

const SHOWN = 5;

const NONE: Findings = { done: 0, worst: [] };

async function review(
  { turns }: Game,
  signal: AbortSignal,
  show: (soFar: Findings) => void,
): Promise<Findings> {
  let { worst } = NONE;
  await run('reviewSwaps', [turns], {
    signal,
    onProgress(verdict) {
      if (verdict.gain >= 1)
        worst = [...worst, verdict].sort((a, b) => b.gain - a.gain).slice(0, SHOWN);
      if (verdict.index % 10 === 0) show({ done: verdict.index, worst });
    },
  });
  return { done: turns.length, worst };
}

interface Props {
  readonly game: Game;
  readonly onShow: (index: number, better: Swap) => void;
}

/** The moves where the `ev` bot would have gained most. */
export function Review({ game, onShow }: Props): ReactNode {
  const question = useCallback<Question<Findings>>(
    (signal, show) => review(game, signal, show).catch(() => ({ ...NONE, failed: true })),
    [game],
  );
  const { done, worst, failed } = useAnswer(question) ?? NONE;
  const { turns, start } = game;
  const items = worst.map(({ index, better, gain }) => ({
    title: `Move ${index + 1}: about ${plural(Math.round(gain), 'point')} more`,
    note: `${swapName(start, better)} instead of ${actionName(start, turns[index].action)}`,
    end: (
      <Button aria-label={`Show move ${index + 1}`} onClick={() => onShow(index, better)}>
        Show
      </Button>
    ),
  }));
  return (
    <Card title="Review">
      {failed ? (
        <Problem>The review failed to load. Check your connection, and reload the page.</Problem>
      ) : (
        <Note>
          {done < turns.length
            ? `A bot has looked at ${done} of ${turns.length} moves…`
            : items.length > 0
              ? 'Where a bot expects the most extra points from another swap, with a fair dealer.'
              : 'A bot looked at every move, and found nothing to improve.'}
        </Note>
      )}
      {items.length > 0 && <ItemList label="Missed chances" items={items} />}
    </Card>
  );
}
