import { useMemo, type ReactNode } from 'react';
import { Card, Note } from '../../components/ui/Layout';
import { digestOf, type Case } from '../../core/detector/cases';
import { judgePool } from '../../core/detector/pool';
import { escapeControls } from '../../core/formats';
import type { Game } from '../../core/game';
import {
  describePool,
  describePoolEvidence,
  PROMISE,
  verdictName,
} from '../../core/words/verdicts';
import { traceOf } from '../../store/detector/pool';
import { AddGames } from './AddGames';
import { Foreseen } from './Foreseen';
import { GameVerdict } from './GameVerdict';
import { PooledGames } from './PooledGames';

interface Props {
  readonly cases: readonly Case[];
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
          <GameVerdict weighed={traceOf(only)} />
        </>
      ) : (
        <>
          {describePool(pool, cases).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {cases.some(({ foreseen }) => foreseen) && <Foreseen rigged={pool.rigged} />}
          <Note>
            {describePoolEvidence(pool)} {PROMISE}
          </Note>
        </>
      )}
      <AddGames>{cases.length > 0 && <PooledGames cases={cases} />}</AddGames>
    </Card>
  );
}
