import { dealerNameOf, takesBias, type Dealing } from '../dealers';
import { makeBoardText } from '../formats';
import { findLevel, levelId, makeGoalText, UNNAMED, type Level } from '../levels';
import { estimateShare, type Estimate } from '../statistics';
import { estimateRatio, type RunningRatio } from '../statistics/ratio';
import { MEASURES } from './measures';
import type { Scenario } from './scenario';
import type { Bin, Summary } from './summary';

/** One setting and its results, as `simulate --json` prints it. */
export type Report = Readonly<Record<string, string | number | null | Estimate>>;

/** A classic level is its number, as released. A level from a file has only its name. */
export function levelInReport(level: Level): Report {
  const { number, name, rules } = level;
  if (number === 0) return { level: null, ...(name !== UNNAMED && { name }) };
  return { level: rules.ruleset ? String(levelId(level)) : number };
}

export const dealingInReport = (dealing: Dealing): Report => ({
  dealer: dealerNameOf(dealing),
  bias: takesBias(dealing) ? dealing.bias : null,
});

function settingsOf({
  rules,
  namesRuleset,
  board,
  dealing,
  bot,
  moveLimit: moves,
  level,
  builtIn,
  director,
  campaign,
}: Scenario): Report {
  const ruleset = namesRuleset && { ruleset: rules.ruleset ?? 'classic' };
  if (campaign) return { bot, director: director ?? null, ...ruleset, unit: 'player' };
  const dealt: Report = director ? { director } : dealingInReport(dealing);
  const aim = level && {
    ...levelInReport(findLevel(builtIn ?? '') ?? level),
    goal: makeGoalText(level.goal),
  };
  const start = board && { board: makeBoardText(board) };
  return { bot, ...dealt, ...aim, ...rules, ...ruleset, ...start, moves };
}

function estimate(measure: string, ratio: RunningRatio, { campaign }: Scenario): Estimate {
  const { share, yesOrNo, perMove } = MEASURES[measure];
  const found = estimateRatio(ratio);
  const { mean } = found;
  // Within a career each rate is a fraction, and the players are the samples.
  const isCounted = yesOrNo && !campaign;
  // What was never seen, or always, has no spread between games, and is still not certain.
  const isUnvaried = share && perMove && ratio.samples > 1 && (mean === 0 || mean === 1);
  if (isCounted || isUnvaried) return estimateShare(Math.round(mean * ratio.total), ratio.total);
  return {
    ...found,
    low: Math.max(0, found.low),
    high: Math.min(share ? 1 : Infinity, found.high),
  };
}

export function reportOf(scenario: Scenario, { games, means }: Summary): Report {
  const estimates = [...means].map(([name, each]) => [name, estimate(name, each, scenario)]);
  return { ...settingsOf(scenario), seed: scenario.seed, games, ...Object.fromEntries(estimates) };
}

export const isEstimate = (value: Report[string] | undefined): value is Estimate =>
  typeof value === 'object' && value !== null;

/** The names of the settings that differ between reports. */
export function variedIn(reports: readonly Report[]): string[] {
  const [first] = reports;
  const differs = (name: string): boolean => reports.some((each) => each[name] !== first[name]);
  const names = [...new Set(reports.flatMap(Object.keys))].filter(
    (name) => name !== 'games' && !isEstimate(first[name]),
  );
  const varied = names.filter(differs);
  if (!varied.includes('level') || reports.some(({ level }) => level === null)) return varied;
  // A level's number says all the rest, but for what differs between the rows of one level.
  const differsInLevel = (name: string): boolean =>
    reports.some(
      (each) => each[name] !== reports.find(({ level }) => level === each.level)?.[name],
    );
  return varied.filter((name) => name === 'level' || name === 'ruleset' || differsInLevel(name));
}

/** All that the lab knows of one setting. */
export interface ScenarioResult {
  readonly scenario: Scenario;
  readonly report: Report;
  readonly distributions: Readonly<Record<string, readonly Bin[]>>;
}

/** A measure's estimate, all NaN until a game has given one. */
export function estimateIn({ report }: ScenarioResult, measure: string): Estimate {
  const value = report[measure];
  return isEstimate(value) ? value : { mean: NaN, low: NaN, high: NaN };
}

export const resultOf = (scenario: Scenario, summary: Summary): ScenarioResult => ({
  scenario,
  report: reportOf(scenario, summary),
  distributions: summary.distributions(),
});
