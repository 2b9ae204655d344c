import { useCallback, type ReactNode } from 'react';
import { Histogram } from '../../../components/explain/Histogram';
import { Part } from '../../../components/explain/PanelParts';
import { isRigged } from '../../../core/dealers';
import { tallyMove, type Move } from '../../../core/game';
import type { Expected } from '../../../core/rigging/expectedPoints';
import { useAnswer } from '../../../platform/useAnswer';
import { expectedOf } from '../../../store/dealers/runCode';
import { run } from '../../../workers/run';
import { DealAgain } from './DealAgain';

const SAMPLES = 1000;

/** A move's points, beside what the same swap usually makes. */
export function MoveAverages({ move }: { readonly move: Move }): ReactNode {
  const answer = useAnswer(
    useCallback(
      () =>
        Promise.all([expectedOf(move), run('fairSamples', [move.before, move.action, SAMPLES])]),
      [move],
    ),
  );
  const { score } = tallyMove(move);
  const [expected, fairDeals] = answer ?? [];
  const points = fairDeals?.map((deal) => deal.points);
  return (
    <Part title={`This move scored ${score}`}>
      <p>
        {points
          ? describeAverages(points, isRigged(move.dealing) ? expected : null)
          : 'Dealing it many times over…'}
      </p>
      <DealAgain move={move} />
      {points && <Histogram label="The points of each fair deal" samples={points} actual={score} />}
    </Part>
  );
}

function describeAverages(fairPoints: readonly number[], rigged?: Expected | null): string {
  const mean = fairPoints.reduce((sum, points) => sum + points, 0) / fairPoints.length;
  const fair = `With a fair dealer, this swap averages ${Math.round(rigged?.fair ?? mean)}.`;
  return rigged ? `${fair} With this one, ${Math.round(rigged.dealt)}.` : fair;
}
