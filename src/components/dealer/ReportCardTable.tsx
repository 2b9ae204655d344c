import type { ReactNode } from 'react';
import type { ReportCard } from '../../core/detector/reportCard';
import type { Estimate } from '../../core/statistics';
import { describeReportCard } from '../../core/words/reportCard';
import { DataTable } from '../ui/DataTable';

const points = (value: number): string =>
  (Math.round(value) + 0).toLocaleString('en').replace('-', '−');
const share = (value: number): string => `${(100 * value).toFixed(1)}%`;

const row = (name: string, { mean, low, high }: Estimate, show = points): string[] => [
  name,
  show(mean),
  `${show(low)} to ${show(high)}`,
];

export function ReportCardTable({ card }: { readonly card: ReportCard }): ReactNode {
  return (
    <>
      <p role="status">
        <b>{describeReportCard(card)}</b>
      </p>
      <DataTable
        label="Report card"
        head={[`${card.games} games`, 'Mean', '95% interval']}
        rows={[
          row('Score if fair', card.fairScore),
          row('With your dealer', card.score),
          row('Caught', card.caught, share),
        ]}
      />
    </>
  );
}
