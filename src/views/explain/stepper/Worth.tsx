import { useMemo, type ReactNode } from 'react';
import { Histogram } from '../../../components/explain/Histogram';
import { Card } from '../../../components/ui/Layout';
import { isRigged } from '../../../core/dealers';
import { tallyMove, type Move } from '../../../core/game';
import { fairOutlook } from '../../../core/outlook/fairOutlook';
import { percent, signed } from '../../../core/words';

const SAMPLES = 1000;

/** This move's points, against those of the same swap under a fair dealer. */
export function Worth({ move }: { readonly move: Move }): ReactNode {
  const samples = useMemo(
    () => fairOutlook(move.before, move.action, SAMPLES).map(({ points }) => points),
    [move],
  );
  const { score } = tallyMove(move);
  const mean = samples.reduce((sum, points) => sum + points) / SAMPLES;
  const asGood = samples.filter((points) => points >= score).length;
  const share = asGood < SAMPLES / 100 ? `${asGood || 'none'}` : percent(asGood / SAMPLES);
  return (
    <Card title={isRigged(move.dealing) ? 'What the rigging was worth' : 'What luck was worth'}>
      <p>
        <b>{signed(Math.round(10 * (score - mean)) / 10)} points.</b> This move scored {score}. In{' '}
        {SAMPLES} fair deals the same move averaged {mean.toFixed(1)}, and {share} of them reached{' '}
        {score}.
      </p>
      <Histogram label="The points of each fair deal" samples={samples} actual={score} />
    </Card>
  );
}
