import { lineY, rectX, ruleY } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { THRESHOLD } from '../../core/detector/evidence';
import { capitalized } from '../../core/words';
import { rarityName } from '../../core/words/evidence';
import { DataTable } from '../ui/DataTable';
import { Fold } from '../ui/Layout';
import { Chart, seriesColor } from './Chart';

interface Props {
  readonly byMove: readonly number[];
  readonly firstMove?: number;
  /** What the game is counted in. */
  readonly unit?: string;
  /** The moves in which the dealer leaned, which are shaded unless that is all of them. */
  readonly stretches?: readonly { readonly from: number; readonly to: number }[];
}

const TABLE_ROWS = 60;

/** The evidence after each move, against the threshold. */
export function EvidenceChart(props: Props): ReactNode {
  const { byMove, firstMove = 1, unit = 'move', stretches = [] } = props;
  const every = Math.ceil(byMove.length / TABLE_ROWS);
  const rows = byMove.flatMap((log, i) =>
    (byMove.length - 1 - i) % every === 0
      ? [[firstMove + i, log > 0 ? `1 in ${rarityName(log)}` : 'Any']]
      : [],
  );
  const [low, high] = [Math.min(-1, ...byMove), Math.max(THRESHOLD + 1, ...byMove)];
  return (
    <div>
      <Chart
        label={`The evidence for rigging, ${unit} by ${unit}`}
        height={160}
        options={() => ({
          marginLeft: 12,
          x: { label: capitalized(unit), ticks: Math.min(6, byMove.length), tickFormat: 'd' },
          y: {
            label: 'Evidence (caught above the dashed line)',
            domain: [low, high],
            ticks: [],
          },
          marks: [
            rectX(
              stretches.filter(({ from, to }) => to - from + 1 < byMove.length),
              {
                x1: ({ from }) => from - 1,
                x2: 'to',
                fill: seriesColor(0),
                fillOpacity: 0.12,
              },
            ),
            ruleY([THRESHOLD], { stroke: 'var(--against)', strokeDasharray: '4 3' }),

            lineY([0, ...byMove], {
              x: (_, i) => firstMove - 1 + i,
              stroke: seriesColor(0),
              strokeWidth: 2.5,
            }),
          ],
        })}
      />
      <Fold title="The evidence, as a table">
        <DataTable
          label="The evidence"
          head={[`After ${unit}`, 'Fair games that look this odd, at most']}
          rows={rows}
        />
      </Fold>
    </div>
  );
}
