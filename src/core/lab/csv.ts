import Papa from 'papaparse';
import { isEstimate, type Report } from './report';

const blankIfNaN = (value: number): number | null => (Number.isNaN(value) ? null : value);

/** One row per report. Text that a spreadsheet would run as a formula gets a leading quote. */
export function makeCsv(reports: readonly Report[]): string {
  const rows = reports.map((report) =>
    Object.fromEntries(
      Object.entries(report).flatMap(([name, value]) =>
        isEstimate(value)
          ? Object.entries(value).map(([part, number]) => [`${name}_${part}`, blankIfNaN(number)])
          : [[name, value]],
      ),
    ),
  );
  const columns = [...new Set(rows.flatMap(Object.keys))];
  return Papa.unparse(rows, { columns, escapeFormulae: /^\s*[=+\-@\t\r]/, newline: '\n' });
}
