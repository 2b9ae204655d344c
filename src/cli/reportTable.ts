import { escapeControls } from '../core/formats';
import { describeEstimate, describeMeans, mainMeasures, MEASURES } from '../core/lab/measures';
import { isEstimate, variedIn, type Report } from '../core/lab/report';
import { table } from './output';

/** What all the settings share goes above the table, and what differs goes in it. */
export function reportTable(reports: readonly Report[]): string {
  const [first] = reports;
  const names = Object.keys(first);
  const measures = mainMeasures(names);
  const varied = variedIn(reports);
  const isShared = (name: string): boolean => reports.every((each) => each[name] === first[name]);
  const shared = names.filter(
    (name) => !isEstimate(first[name]) && first[name] !== null && isShared(name),
  );

  const cell = (report: Report, name: string): string => {
    const value = report[name];
    return isEstimate(value) ? describeEstimate(name, value) : escapeControls(String(value ?? ''));
  };
  const rows = [
    [
      ...varied,
      ...measures.map((name) => MEASURES[name].column ?? MEASURES[name].title.toLowerCase()),
    ],
    ...reports.map((report) => [...varied, ...measures].map((name) => cell(report, name))),
  ];
  return [
    shared.map((name) => `${name} ${cell(first, name)}`).join(', '),
    table(rows, varied.length),
    describeMeans(Number(first.games), first.unit === 'player' ? 'player' : 'game'),
  ].join('\n\n');
}
