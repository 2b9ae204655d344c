import { estimateIn, variedIn, type ScenarioResult, type Report } from './report';

/** The settings that can lie along an axis, the likeliest first. */
const AXES = ['bias', 'level', 'moves', 'goal', 'colors', 'cols', 'rows'];

/** A level that is given other moves is still that level. */
const settingsIn = ({ report, scenario }: ScenarioResult): Report => ({
  ...report,
  level: scenario.builtIn ?? null,
});

/** The settings that were swept. What merely differs from one level to the next was not. */
export function variedAmong(results: readonly ScenarioResult[]): string[] {
  const all = results.map(settingsIn);
  const levels = [...new Set(all.map(({ level }) => level))];
  const varied = levels.flatMap((level) => variedIn(all.filter((each) => each.level === level)));
  return [...new Set([...varied, ...(levels.length > 1 ? ['level'] : [])])];
}

/** Where a result lies along an axis. NaN if that setting is no number. */
export const placeAlong = ({ report, scenario }: ScenarioResult, axis: string): number =>
  Number(axis === 'level' ? scenario.builtIn?.replace(/\D+/, '') : (report[axis] ?? NaN));

/** The setting that an experiment sweeps through the most numbers, if it has one. */
export function axisOf(results: readonly ScenarioResult[]): string | undefined {
  const varied = variedAmong(results);
  const campaigns = new Set(results.map(({ scenario }) => scenario.builtIn?.replace(/\d+/, '')));
  const places = (name: string): Set<number> =>
    new Set(results.map((each) => placeAlong(each, name)));
  return AXES.filter((name) => varied.includes(name) && !places(name).has(NaN))
    .filter((name) => name !== 'level' || campaigns.size === 1)
    .sort((a, b) => places(b).size - places(a).size)
    .at(0);
}

/** The setting whose win rate is nearest to a share. */
export function nearestTo(share: number, line: readonly ScenarioResult[]): ScenarioResult {
  const distance = (result: ScenarioResult): number =>
    Math.abs(estimateIn(result, 'winRate').mean - share);
  return line.toSorted((a, b) => distance(a) - distance(b))[0];
}
