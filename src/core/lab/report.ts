import Papa from 'papaparse';
import { hasBias } from '../dealers';
import type { Trial } from './simulate';
import type { Estimate } from './statistics';
import { estimatesOf, type Summary } from './summary';

/** One setting and its results, as `simulate --json` prints it. */
export type Report = Readonly<Record<string, string | number | null | Estimate>>;

export function reportOf({ seed, rules, dealing, bot, moves }: Trial, summary: Summary): Report {
  const { dealer } = dealing;
  const bias = hasBias(dealer) ? dealing.bias : null;
  return {
    bot,
    dealer,
    bias,
    ...rules,
    moves,
    seed,
    games: summary.score.count,
    ...estimatesOf(summary),
  };
}

export const isEstimate = (value: Report[string]): value is Estimate =>
  typeof value === 'object' && value !== null;

/** One row per report. Text that a spreadsheet would run as a formula gets a leading quote. */
export function makeCsv(reports: readonly Report[]): string {
  const blankIfNaN = (value: number): number | null => (Number.isNaN(value) ? null : value);
  const rows = reports.map((report) =>
    Object.fromEntries(
      Object.entries(report).flatMap(([name, value]) =>
        isEstimate(value)
          ? Object.entries(value).map(([part, number]) => [`${name}_${part}`, blankIfNaN(number)])
          : [[name, value]],
      ),
    ),
  );
  return Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@\t\r]/, newline: '\n' });
}
