import { useMemo, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../components/ui/Button';
import { ItemList, type Item } from '../../components/ui/ItemList';
import { Card, Fold, Note, Stack } from '../../components/ui/Layout';
import { Sheet } from '../../components/ui/Sheet';
import { judgePool } from '../../core/detector/pool';
import { digestOf, type WeighedGame } from '../../core/detector/weighedGame';
import { escapeControls } from '../../core/formats';
import type { Game } from '../../core/game';
import { capitalized, plural } from '../../core/words';
import { oddsName } from '../../core/words/evidence';
import {
  describePool,
  describePoolEvidence,
  FALSE_ALARM_NOTE,
  unitOf,
  verdictName,
} from '../../core/words/verdicts';
import { removeFromPool, detailsOf } from '../../store/detector/pool';
import { AddGames } from './AddGames';
import { UndoWarning, GameVerdict } from './Verdict';

interface Props {
  readonly cases: readonly WeighedGame[];
  /** The game whose verdict is already on the page. */
  readonly beside: Game;
}

/** The verdict on the pooled games together. A pool of one is that game. */
export function PoolCard({ cases, beside }: Props): ReactNode {
  const pool = useMemo(() => judgePool(cases.map(({ verdict }) => verdict)), [cases]);
  const only = cases.length === 1 ? cases[0] : undefined;
  const isRepeat = only?.seed === beside.setup.seed && only.reached === digestOf(beside.position);
  const says = verdictName((only?.verdict ?? pool).rigged, cases);
  const subject = only ? 'The pooled game' : `${cases.length} games together`;
  return (
    <Card
      title={
        cases.length === 0 ? 'Weigh many games' : <span role="status">{`${subject}: ${says}`}</span>
      }
    >
      {cases.length === 0 || isRepeat ? (
        <p>
          A mild bias hides in one game, and shows in a pool of many. Open replays, or a log of any
          other match-3.
        </p>
      ) : only ? (
        <>
          <Note>{escapeControls(only.name)}</Note>
          <GameVerdict weighed={detailsOf(only)} />
        </>
      ) : (
        <>
          {describePool(pool, cases).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {cases.some(({ foreseen }) => foreseen) && <UndoWarning rigged={pool.rigged} />}
          <Note>
            {describePoolEvidence(pool)} {FALSE_ALARM_NOTE}
          </Note>
        </>
      )}
      <AddGames>{cases.length > 0 && <PooledGames cases={cases} />}</AddGames>
    </Card>
  );
}

const titleOf = (pooled: WeighedGame): string =>
  capitalized(verdictName(pooled.verdict.rigged, [pooled]));

/** Each pooled game with its own verdict, the strongest evidence first. */
function PooledGames({ cases }: { readonly cases: readonly WeighedGame[] }): ReactNode {
  const [shown, setShown] = useState<WeighedGame>();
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
            <GameVerdict weighed={detailsOf(shown)} />
          </Stack>
        </Sheet>
      )}
    </>
  );
}
