import { makeAddress, makeDealingFields, type Address } from '../../core/formats';
import { estimateIn, type ScenarioResult } from '../../core/lab/report';
import type { Scenario } from '../../core/lab/scenario';
import { nearestTo, placeAlong } from '../../core/lab/sweep';
import { makeLevelFields, MAX_LEVEL_MOVES } from '../../core/levels';
import type { Estimate } from '../../core/statistics';
import { seesLimit, type Curve, type Tuning } from '../../core/tuning';
import { percent, plural, signed } from '../../core/words';
import { chance, intervalName } from '../../core/words/tuning';
import { gamesName } from './names';

/** The address at which a scenario's level can be played, perhaps with one setting changed. */
export function levelAddress(
  { level, director, dealing }: Scenario,
  changes: Address['params'] = {},
): string {
  const dealt = director ? { director } : { dealer: dealing.dealer, ...makeDealingFields(dealing) };
  return makeAddress({
    path: 'levels',
    params: { ...(level && makeLevelFields(level)), ...dealt, ...changes },
  });
}

/** What one line of a chart says about a win rate. Every figure in it was counted. */
export interface Recommendation {
  readonly text: string;
  /** The level that wins about that often. */
  readonly address?: string;
  /** The win rate at each limit of the sweep, and on to the one that is recommended. */
  readonly curve?: Curve;
}

const rateName = (rate: Estimate): string => `${chance(rate.mean)} (${intervalName(rate)})`;

export function recommendMoves(
  line: readonly ScenarioResult[],
  tuning: Tuning,
  share: number,
): Recommendation {
  const [{ scenario }] = line;
  const { found } = tuning;
  const limits = [
    ...line.map((each) => each.scenario.moveLimit),
    found?.limit ?? scenario.moveLimit,
  ];
  // Under a director, a limit that falls far short gets too few games to draw.
  const curve = seesLimit(scenario)
    ? undefined
    : tuning.curve.slice(Math.min(...limits) - 1, Math.max(...limits));
  if (!found)
    return { text: `No limit up to ${MAX_LEVEL_MOVES} moves wins ${percent(share)}.`, curve };
  return {
    text: `To win ${percent(share)}, it needs ${plural(found.limit, 'move')}. That wins ${rateName(found)} of ${gamesName(found.games, scenario)}.`,
    address: levelAddress(scenario, { moves: String(found.limit) }),
    curve,
  };
}

/** A bias or a goal changes the games themselves, so only the settings that were played can speak. */
export function recommendNearest(
  line: readonly ScenarioResult[],
  axis: string,
  share: number,
): Recommendation {
  const rates = line.map((each) => estimateIn(each, 'winRate').mean);
  const nearest = nearestTo(share, line);
  const value = placeAlong(nearest, axis);
  const setting =
    axis === 'bias' ? `a bias of ${signed(value)}` : `a goal of ${plural(value, 'point')}`;
  const side =
    Math.max(...rates) < share ? 'less' : Math.min(...rates) > share ? 'more' : undefined;
  const lead = side
    ? `Every setting here wins ${side} than ${percent(share)}. The nearest`
    : `The nearest to ${percent(share)} here`;
  return {
    text: `${lead} is ${setting}, which wins ${rateName(estimateIn(nearest, 'winRate'))}.`,
    address: levelAddress(nearest.scenario),
  };
}
