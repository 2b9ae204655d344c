import { rectY, ruleY } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { range } from '../../core/engine';
import { quantileBin, type Bin } from '../../core/lab/summary';
import { DataTable } from '../ui/DataTable';
import { Fold } from '../ui/Layout';
import { Chart, seriesColor } from './Chart';

interface Props {
  /** What is counted along the axis. */
  readonly label: string;
  /** What there are many of: "games" or "moves". */
  readonly unit: string;
  readonly bins: readonly Bin[];
}

/** More would be slivers on a phone. */
const BARS = 12;

/** Bars of one width. The last gathers the top percent, so that a long tail squeezes nothing. */
function barsOf(bins: readonly Bin[]): { from: number; to: number; share: number; name: string }[] {
  const top = quantileBin(bins, 0.99) ?? { from: 0, to: 1 };
  // A bar must hold whole bins, and those widen with the value.
  const step = top.to - top.from;
  const width = step * ([1, 2, 5, 10].find((times) => step * times * BARS >= top.to) ?? 10);
  const count = Math.ceil(top.to / width);
  const total = bins.reduce((sum, bin) => sum + bin.count, 0);
  return range(count).map((i) => {
    const [from, to] = [i * width, (i + 1) * width];
    const isLast = i === count - 1;
    const inside = bins.filter((bin) => bin.from >= from && (isLast || bin.from < to));
    const name = isLast ? `${from} or more` : width === 1 ? `${from}` : `${from} to ${to - 1}`;
    return { from, to, name, share: inside.reduce((sum, bin) => sum + bin.count, 0) / total };
  });
}

export function Distribution({ label, unit, bins }: Props): ReactNode {
  const bars = barsOf(bins);
  // A bar for one whole number stands over that number.
  const shift = bars[0].to === 1 ? 0.5 : 0;
  return (
    <div>
      <Chart
        label={`${label}: share of ${unit}`}
        height={170}
        options={() => ({
          x: { label, ticks: Math.min(6, bars.length), tickFormat: '~s' },
          y: { label: `Share of ${unit}`, tickFormat: '~%', ticks: 3, grid: true },
          marks: [
            rectY(bars, {
              x1: ({ from }) => from - shift,
              x2: ({ to }) => to - shift,
              y: 'share',
              insetLeft: 1,
              fill: seriesColor(0),
            }),
            ruleY([0]),
          ],
        })}
      />
      <Fold title={`${label}, as a table`}>
        <DataTable
          label={label}
          head={[label, `Share of ${unit}`]}
          rows={bars
            .filter(({ share }) => share > 0)
            .map(({ name, share }) => [name, `${(100 * share).toFixed(1)}%`])}
        />
      </Fold>
    </div>
  );
}
