import { lineY, ruleY, text } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { THRESHOLD } from '../../core/detector/detector';
import { DataTable } from '../ui/DataTable';
import { Fold } from '../ui/Layout';
import { Chart, seriesColor } from './Chart';

/** Odds from their base-10 logarithm. */
export function oddsName(log: number): string {
  const size = Math.abs(log);
  const figure =
    size < 6 ? Number((10 ** size).toPrecision(2)).toLocaleString('en') : `10^${Math.floor(size)}`;
  return log < 0 ? `1 to ${figure}` : `${figure} to 1`;
}

const TABLE_ROWS = 60;

/** The evidence for rigging after each move, against the threshold. */
export function EvidenceChart({ trail }: { readonly trail: readonly number[] }): ReactNode {
  const every = Math.ceil(trail.length / TABLE_ROWS);
  const rows = trail.flatMap((log, i) => ((i + 1) % every === 0 ? [[i + 1, oddsName(log)]] : []));
  return (
    <div>
      <Chart
        label="The evidence for rigging, move by move"
        height={200}
        options={() => ({
          x: { label: 'Move', ticks: Math.min(6, trail.length), tickFormat: 'd' },
          y: { label: 'Evidence (powers of ten)', grid: true, nice: true, ticks: 5, insetTop: 14 },
          marks: [
            ruleY([THRESHOLD], { stroke: 'var(--against)', strokeDasharray: '4 3' }),
            text(['threshold: 100 to 1'], {
              y: () => THRESHOLD,
              frameAnchor: 'right',
              dy: -8,
              fill: 'var(--against)',
            }),
            lineY([0, ...trail], { stroke: seriesColor(0), strokeWidth: 2.5 }),
          ],
        })}
      />
      <Fold title="The evidence, as a table">
        <DataTable label="The evidence" head={['After move', 'Evidence for rigging']} rows={rows} />
      </Fold>
    </div>
  );
}
