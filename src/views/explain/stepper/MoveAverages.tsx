import { useCallback, type ReactNode } from 'react';
import { Histogram } from '../../../components/explain/Histogram';
import { Part } from '../../../components/explain/PanelParts';
import { isRigged } from '../../../core/dealers';
import { tallyMove, type Move } from '../../../core/game';
import { splitScore } from '../../../core/rigging/comparison';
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
      <p>{points ? describeAverages(move, points, expected) : 'Dealing it many times over…'}</p>
      <DealAgain move={move} />
      {points && <Histogram label="The points of each fair deal" samples={points} actual={score} />}
    </Part>
  );
}

/** Without `expected`, the move's dealer is gone or fails, and only fair deals can be made. */
function describeAverages(
  move: Move,
  fairPoints: readonly number[],
  expected?: Expected | null,
): string {
  const mean = fairPoints.reduce((sum, points) => sum + points, 0) / fairPoints.length;
  const split = expected && splitScore(tallyMove(move).score, [expected]);
  const fair = `With a fair dealer, this swap averages ${split?.fair ?? Math.round(mean)}.`;
  return isRigged(move.dealing) && split?.parts
    ? `${fair} With this one, ${split.parts.dealt}.`
    : fair;
}
