import { dot, line, link, ruleY, type RenderFunction } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { range } from '../../core/engine';
import { MEASURES } from '../../core/lab/measures';
import type { Estimate } from '../../core/statistics';
import { Chart, seriesColor, seriesSymbol } from './Chart';

export interface Point extends Estimate {
  /** A number along the axis, or the name of a row. */
  readonly at: number | string;
  readonly series: string;
  readonly onPick: () => void;
}

interface Props {
  readonly points: readonly Point[];
  readonly measure: string;
  /** The name of the swept setting. Without it, each point has a row of its own. */
  readonly axis?: string;
  /** A level of the measure to mark. */
  readonly target?: number;
}

const PIXELS_PER_LETTER = 6.6;

/** 1, 3, 10, 30 and so on, which leaves room between the labels on a phone. */
const logTicks = (least: number, most: number): number[] =>
  range(14)
    .flatMap((power) => [10 ** (power - 3), 3 * 10 ** (power - 3)])
    .filter((tick) => tick >= least && tick <= most);

/** Means with their 95% intervals. */
export function EstimateChart({ points, measure, axis, target }: Props): ReactNode {
  const { title, share } = MEASURES[measure];
  const names = [...new Set(points.map(({ series }) => series))];
  const places = [...new Set(points.map(({ at }) => at))];
  const known = points.filter(({ mean }) => Number.isFinite(mean));
  const means = known.map(({ mean }) => mean);
  const least = Math.min(...means);
  const most = Math.max(...means);
  const isLog = !share && least > 0 && most > 25 * least;
  const low = (point: Point): number => Math.max(point.low, isLog ? least / 2 : 0);

  const scale = {
    label: `${title}${isLog ? ' (log scale)' : ''}`,
    grid: true,
    ticks: 5,
    ...(isLog
      ? { type: 'log' as const, tickFormat: '~s', ticks: logTicks(least / 1.2, most) }
      : { zero: true, nice: true, tickFormat: share ? '~%' : '~f' }),
  };
  const color = ({ series }: Point): string => seriesColor(names.indexOf(series));
  const symbol = ({ series }: Point): string => seriesSymbol(names.indexOf(series));
  const clickable: RenderFunction = (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    [...(group?.children ?? [])].forEach((mark, i) =>
      mark.addEventListener('click', known[index[i]].onPick),
    );
    group?.style.setProperty('cursor', 'pointer');
    return group;
  };
  // The clear outline makes a small mark a big target.
  const hitArea = { stroke: 'transparent', strokeWidth: 14, render: clickable };
  const dots = { r: 4.5, fill: color, symbol, ...hitArea };
  const whisker = { stroke: color, strokeWidth: 2 };

  return (
    <Chart
      label={`${title} for each setting, with 95% intervals`}
      height={axis ? 300 : 50 + places.length * (names.length > 1 ? 32 : 27)}
      legend={names.length > 1 ? names : []}
      symbols
      options={() =>
        axis
          ? {
              marginLeft: 46,
              x: {
                label: axis,
                inset: 12,
                ticks: places.length <= 10 ? places : 10,
                tickFormat: '~f',
              },
              y: scale,
              marks: [
                ruleY(target === undefined ? [] : [target], { strokeDasharray: '4 3' }),
                line(known, { x: 'at', y: 'mean', z: 'series', sort: 'at', stroke: color }),
                link(known, { x: 'at', y1: low, y2: 'high', ...whisker }),
                dot(known, { x: 'at', y: 'mean', ...dots }),
              ],
            }
          : {
              marginTop: 4,
              marginLeft:
                14 + PIXELS_PER_LETTER * Math.max(...places.map((at) => String(at).length)),
              x: { ...scale, inset: 8 },
              y: { type: 'point', domain: places, label: null, grid: true, tickSize: 0 },
              marks: [
                link(known, { y: 'at', x1: low, x2: 'high', ...whisker }),
                dot(known, { y: 'at', x: 'mean', ...dots }),
              ],
            }
      }
    />
  );
}
