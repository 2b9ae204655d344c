import { estimateIn, variedIn, type Finding } from './report';

/** The settings that can lie along an axis, the likeliest first. */
const AXES = ['bias', 'level', 'moves', 'goal', 'colors', 'cols', 'rows'];

/** The setting that an experiment sweeps through numbers, if it has one. */
export function axisOf(findings: readonly Finding[]): string | undefined {
  const reports = findings.map(({ report }) => report);
  const varied = variedIn(reports);
  return AXES.find(
    (name) =>
      varied.includes(name) &&
      reports.every((report) => !Number.isNaN(Number(report[name] ?? NaN))),
  );
}

/** Where a line of settings first crosses a win rate, by a straight line between two of them. */
export function crossing(
  line: readonly Finding[],
  axis: string,
  winRate: number,
): number | undefined {
  const points = line
    .map((finding) => [Number(finding.report[axis]), estimateIn(finding, 'winRate').mean])
    .sort(([a], [b]) => a - b);
  for (const [i, [x2, y2]] of points.slice(1).entries()) {
    const [x1, y1] = points[i];
    if (y1 === y2 || !((y1 - winRate) * (y2 - winRate) <= 0)) continue;
    const x = x1 + ((x2 - x1) * (winRate - y1)) / (y2 - y1);
    return axis === 'bias' ? Math.round(100 * x) / 100 : Math.round(x);
  }
  return undefined;
}
