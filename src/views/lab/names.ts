import { BOTS } from '../../core/bots';
import { DEALERS, isBuiltIn, takesBias } from '../../core/dealers';
import type { ScenarioResult } from '../../core/lab/report';
import type { Scenario } from '../../core/lab/scenario';
import { variedAmong } from '../../core/lab/sweep';
import { DIRECTORS } from '../../core/levels';
import { capitalized, dealingName, goalName, plural, signed } from '../../core/words';

const PARTS: Partial<Record<string, (scenario: Scenario) => string | undefined>> = {
  ruleset: ({ rules }) => `${rules.ruleset ?? 'classic'} rules`,
  bot: ({ bot }) => `${BOTS[bot].title} bot`,
  director: ({ director }) => director && DIRECTORS[director].title,
  dealer: ({ dealing }) =>
    isBuiltIn(dealing) ? DEALERS[dealing.dealer].title : dealingName({ ...dealing, bias: 0 }),
  bias: ({ dealing }) => (takesBias(dealing) ? signed(dealing.bias) : undefined),
  level: ({ builtIn }) => builtIn?.replace(/^(arcade)?-?/, '$1 level ').trim(),
  goal: ({ level }) => level && goalName(level.goal),
  cols: ({ rules }) => `${rules.cols} × ${rules.rows}`,
  rows: ({ rules }) => `${rules.cols} × ${rules.rows}`,
  colors: ({ rules }) => `${rules.colors} colors`,
  scoring: ({ rules }) => `${rules.scoring} scoring`,
  moves: ({ moveLimit: moves }) => plural(moves, 'move'),
};

/** A scenario, by these of its settings. */
export function settingName(scenario: Scenario, settings: readonly string[]): string {
  const parts = new Set(settings.flatMap((name) => PARTS[name]?.(scenario) ?? []));
  return [...parts].join(', ').replace(/, (?=[−+]|0(,|$))/, ' ');
}

/** Each result, by what sets it apart from the others. */
export function namesOf(results: readonly ScenarioResult[]): string[] {
  const varied = variedAmong(results).flatMap((name) =>
    name === 'bias' ? ['dealer', name] : name,
  );
  return results.map(
    ({ scenario }) =>
      settingName(scenario, varied) ||
      settingName(scenario, ['bot', scenario.director ? 'director' : 'dealer', 'bias']),
  );
}

/** Results that differ only along the axis, by what sets each such line apart. */
export function linesOf(
  results: readonly ScenarioResult[],
  axis: string,
): Map<string, ScenarioResult[]> {
  const isSquare = results.every(({ scenario: { rules } }) => rules.cols === rules.rows);
  const others = variedAmong(results).filter(
    (name) => name !== axis && !(axis === 'cols' && name === 'rows' && isSquare),
  );
  const lines = new Map<string, ScenarioResult[]>();
  for (const result of results) {
    const { scenario } = result;
    const rowsApart = axis === 'cols' && others.includes('rows');
    const named = others.filter((each) => !rowsApart || each !== 'rows');
    const name =
      `${settingName(scenario, named)} ${rowsApart ? `${scenario.rules.rows} rows` : ''}`.trim();
    lines.set(name, [...(lines.get(name) ?? []), result]);
  }
  return lines;
}

export const fieldTitle = (name: string): string =>
  name === 'cols' ? 'Columns' : capitalized(name);

export const unitOf = ({ campaign }: Scenario): 'game' | 'player' => (campaign ? 'player' : 'game');

/** Such as “1,000 games”. */
export const gamesName = (count: number, scenario: Scenario): string =>
  plural(count, unitOf(scenario)).replace(String(count), count.toLocaleString('en'));
