import type { ReactNode } from 'react';
import { EvidenceChart } from '../../components/charts/EvidenceChart';
import { Note } from '../../components/ui/Layout';
import type { Case, TracedCase } from '../../core/detector/cases';
import { describePeak, describeVerdict, PROMISE, unitOf } from '../../core/words/verdicts';
import { Foreseen } from './Foreseen';
import { SuspiciousGems } from './SuspiciousGems';

/** One game's verdict in plain words, and then such details as are at hand. */
export function GameVerdict({ weighed }: { readonly weighed: Case | TracedCase }): ReactNode {
  const { verdict, source, foreseen } = weighed;
  return (
    <>
      {describeVerdict(verdict, source).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {foreseen && <Foreseen rigged={verdict.rigged} />}
      <Note>
        {describePeak(verdict, source)} {PROMISE}
      </Note>
      {'suspicious' in weighed && (
        <div>
          <EvidenceChart {...weighed.verdict} unit={unitOf(source)} />
          <SuspiciousGems weighed={weighed} />
        </div>
      )}
    </>
  );
}
