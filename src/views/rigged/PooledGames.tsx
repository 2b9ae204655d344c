import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Fold, Note, Stack } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import type { Case } from '../../core/detector/cases';
import { escapeControls } from '../../core/formats';
import { capitalized, plural } from '../../core/words';
import { oddsName } from '../../core/words/evidence';
import { unitOf, verdictName } from '../../core/words/verdicts';
import { removeFromPool, traceOf } from '../../store/detector/pool';
import { GameVerdict } from './GameVerdict';

const titleOf = (pooled: Case): string => capitalized(verdictName(pooled.verdict.rigged, [pooled]));

/** Each pooled game with its own verdict, the strongest evidence first. */
export function PooledGames({ cases }: { readonly cases: readonly Case[] }): ReactNode {
  const [shown, setShown] = useState<Case>();
  const items = cases
    .toSorted((a, b) => b.verdict.evidence - a.verdict.evidence)
    .map((pooled): Item => {
      const { verdict, source } = pooled;
      const name = escapeControls(pooled.name);
      return {
        title: name,
        note: `${titleOf(pooled)}: ${oddsName(verdict.evidence)} in ${plural(verdict.moves, unitOf(source))}`,
        end: (
          <>
            <Button aria-label={`Look at ${name}`} onClick={() => setShown(pooled)}>
              Look
            </Button>
            <IconButton
              icon="close"
              label={`Remove ${name}`}
              onClick={() => removeFromPool([pooled])}
            />
          </>
        ),
      };
    });
  return (
    <>
      <Fold title="Each game by itself">
        <ItemList label="Pooled games" items={items} />
      </Fold>
      {shown && (
        <Sheet title={titleOf(shown)} onClose={() => setShown(undefined)}>
          <Stack>
            <Note>{escapeControls(shown.name)}</Note>
            <GameVerdict weighed={traceOf(shown)} />
          </Stack>
        </Sheet>
      )}
    </>
  );
}
