import { describeEstimate, MEASURES } from '../core/lab/measures';
import { isEstimate, type Report } from '../core/lab/report';
import { table } from './output';

/** What all the settings share goes above the table, and what differs goes in it. */
export function reportTable(reports: readonly Report[]): string {
  const [first] = reports;
  const names = Object.keys(first);
  const measures = names.filter((name) => isEstimate(first[name]));
  const settings = names.filter((name) => !measures.includes(name));
  const varied = settings.filter((name) => reports.some((each) => each[name] !== first[name]));
  const shared = settings.filter((name) => !varied.includes(name) && first[name] !== null);

  const cell = (report: Report, name: string): string => {
    const value = report[name];
    return isEstimate(value) ? describeEstimate(name, value) : String(value ?? '');
  };
  const rows = [
    [...varied, ...measures.map((name) => MEASURES[name].title.toLowerCase())],
    ...reports.map((report) => [...varied, ...measures].map((name) => cell(report, name))),
  ];
  return [
    shared.map((name) => `${name} ${cell(first, name)}`).join(', '),
    table(rows, varied.length),
    'Means, with 95% intervals.',
  ].join('\n\n');
}
