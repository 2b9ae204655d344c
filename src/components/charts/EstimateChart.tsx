import { dot, line, link, ruleY, text } from '@observablehq/plot';
import type { Plot, PlotOptions, ScaleOptions } from '@observablehq/plot';
import type { ReactNode } from 'react';
import { MEASURES } from '../../core/lab/measures';
import type { Estimate } from '../../core/statistics';
import { Chart, seriesColor, seriesSymbol } from './Chart';
import { logTicks, spacedTicks, tickName, wrapped } from './layout';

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
  /** A level of the measure to mark. Lines are then dotted, since they do not say where it is met. */
  readonly target?: number;
  /** What was measured between the points. It takes the place of its series' straight lines. */
  readonly counted?: readonly Pick<Point, 'series' | 'at' | 'mean'>[];
}

type Placed = Point & { readonly place: number };

/** How far from a point a finger may land, in pixels. */
const REACH = 28;
const LINE = 14;
const MARGINS = { marginTop: 4, marginBottom: 38, marginLeft: 10, marginRight: 14 };

/** Each row has its name above it, so a long name takes nothing from the chart's width. */
function rowsOf(
  points: readonly Point[],
  width: number,
): { labels: { text: string; place: number }[]; placed: Placed[]; height: number } {
  const labels = [];
  const placed = [];
  let place = 0;
  for (const at of new Set(points.map((point) => point.at))) {
    const lines = wrapped(String(at), width - MARGINS.marginLeft);
    labels.push({ text: lines.join('\n'), place });
    place += LINE * lines.length;
    for (const point of points.filter((each) => each.at === at))
      placed.push({ ...point, place: (place += 11) - 3 });
    place += 16;
  }
  return { labels, placed, height: place };
}

/** The axis of the measure: logarithmic where the means are far apart. */
function scaleFor(measure: string, means: readonly number[]): ScaleOptions {
  const { title, share } = MEASURES[measure];
  const [least, most] = [Math.min(...means), Math.max(...means)];
  if (!share && least > 0 && most > 25 * least)
    return {
      label: `${title} (log scale)`,
      type: 'log',
      grid: true,
      tickFormat: tickName,
      ticks: logTicks(least / 1.2, most),
    };
  return {
    label: title,
    grid: true,
    ticks: 4,
    zero: true,
    nice: true,
    tickFormat: share ? '~%' : tickName,
  };
}

/** Means with their 95% intervals. */
export function EstimateChart({ points, measure, axis, target, counted = [] }: Props): ReactNode {
  const names = [...new Set(points.map(({ series }) => series))];
  const isKnown = ({ mean }: Point): boolean => Number.isFinite(mean);
  const known = points.filter(isKnown);
  const means = known.map(({ mean }) => mean);
  const scale = scaleFor(measure, means);
  const floor = scale.type === 'log' ? Math.min(...means) / 2 : 0;
  const low = (point: Point): number => Math.max(point.low, floor);

  const color = ({ series }: Pick<Point, 'series'>): string => seriesColor(names.indexOf(series));
  const dots = {
    r: 4.5,
    fill: color,
    symbol: ({ series }: Point) => seriesSymbol(names.indexOf(series)),
  };
  const path = { x: 'at', y: 'mean', z: 'series', sort: 'at', stroke: color };
  const whisker = { stroke: color, strokeWidth: 2 };

  const asLines = (width: number): PlotOptions => ({
    marginLeft: 42,
    x: {
      label: axis,
      inset: 12,
      ticks: spacedTicks(
        [...points, ...counted.slice(0, 1), ...counted.slice(-1)].map(({ at }) => Number(at)),
        width - 86,
      ),
      tickFormat: tickName,
    },
    y: scale,
    marks: [
      ruleY(target === undefined ? [] : [target], { strokeDasharray: '4 3' }),
      line(
        known.filter(({ series }) => !counted.some((each) => each.series === series)),
        { ...path, strokeDasharray: target === undefined ? undefined : '1 5' },
      ),
      line(counted, path),
      link(known, { x: 'at', y1: low, y2: 'high', ...whisker }),
      dot(known, { x: 'at', y: 'mean', ...dots }),
    ],
  });

  function asRows(width: number): PlotOptions {
    const { labels, placed, height } = rowsOf(points, width);
    const shown = placed.filter(isKnown);
    return {
      ...MARGINS,
      x: scale,
      y: { domain: [height, 0], axis: null },
      marks: [
        text(labels, {
          y: 'place',
          text: 'text',
          frameAnchor: 'left',
          lineAnchor: 'top',
          lineHeight: 1.15,
          fill: 'var(--ink)',
          stroke: 'var(--surface)',
        }),
        ruleY(shown, { y: 'place', strokeOpacity: 0.15 }),
        link(shown, { y: 'place', x1: low, x2: 'high', ...whisker }),
        dot(shown, { y: 'place', x: 'mean', ...dots }),
      ],
    };
  }

  function pickNearest(x: number, y: number, drawing: Plot, width: number): void {
    const spots = axis
      ? known.map((point) => ({ point, at: [point.at, point.mean] }))
      : rowsOf(points, width).placed.map((point) => ({ point, at: [point.mean, point.place] }));
    const [nearest] = spots
      .map(({ point, at }) => ({
        point,
        distance: Math.hypot(
          drawing.scale('x')?.apply(at[0]) - x,
          drawing.scale('y')?.apply(at[1]) - y,
        ),
      }))
      .filter(({ distance }) => distance <= REACH)
      .sort((a, b) => a.distance - b.distance);
    nearest?.point.onPick();
  }

  return (
    <Chart
      label={`${MEASURES[measure].title} for each setting, with 95% intervals`}
      height={
        axis
          ? 300
          : (width) => rowsOf(points, width).height + MARGINS.marginTop + MARGINS.marginBottom
      }
      legend={names.length > 1 ? names : []}
      symbols
      options={axis ? asLines : asRows}
      onPick={pickNearest}
    />
  );
}
