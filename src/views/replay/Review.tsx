import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../../components/ui/Button';
import { ItemList } from '../../components/ui/ItemList';
import { Card, Note, Problem } from '../../components/ui/Layout';
import type { Swap } from '../../core/engine';
import { swapName } from '../../core/formats';
import type { Game } from '../../core/game';
import type { Verdict } from '../../core/game/review';
import { actionName, plural } from '../../core/words';
import { forecaster } from '../../workers/start';

interface Findings {
  readonly game: Game;
  readonly done: number;
  readonly worst: readonly (Verdict & { readonly index: number })[];
  readonly failed?: boolean;
}

const SHOWN = 5;

function useReview(game: Game): Findings {
  const none = { game, done: 0, worst: [] };
  const [findings, setFindings] = useState<Findings>(none);
  useEffect(() => {
    let wanted = true;
    let worst: Findings['worst'] = [];
    async function review(): Promise<void> {
      for (const [index, { before, action }] of game.turns.entries()) {
        const verdict =
          action.kind === 'swap' &&
          (await forecaster.ask((worker) => worker.reviewSwap(before, action.pair)));
        if (!wanted) return;
        if (verdict && verdict.gain >= 1) {
          worst = [...worst, { ...verdict, index }].sort((a, b) => b.gain - a.gain).slice(0, SHOWN);
        }
        const done = index + 1;
        if (done % 10 === 0 || done === game.turns.length) setFindings({ game, done, worst });
      }
    }
    review().catch(() => wanted && setFindings({ game, done: 0, worst, failed: true }));
    return () => {
      wanted = false;
    };
  }, [game]);
  return findings.game === game ? findings : none;
}

interface Props {
  readonly game: Game;
  readonly onShow: (index: number, better: Swap) => void;
}

/** The moves where the `ev` bot would have gained most. */
export function Review({ game, onShow }: Props): ReactNode {
  const { done, worst, failed } = useReview(game);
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
        <Problem>The review’s worker failed. Reload the page to try again.</Problem>
      ) : (
        <Note>
          {done < turns.length
            ? `The EV bot has looked at ${done} of ${turns.length} moves…`
            : items.length > 0
              ? 'Where the EV bot expects the most extra points from another swap, under a fair dealer.'
              : 'The EV bot finds nothing to improve.'}
        </Note>
      )}
      {items.length > 0 && <ItemList label="Missed chances" items={items} />}
    </Card>
  );
}
