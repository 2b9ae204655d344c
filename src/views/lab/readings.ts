import { estimateIn, type Finding } from '../../core/lab/report';
import { nearestTo, placeAlong } from '../../core/lab/sweep';
import { MAX_LEVEL_MOVES } from '../../core/levels';
import type { Estimate } from '../../core/statistics';
import { seesLimit, type Curve, type Tuning } from '../../core/tuning';
import { percent, plural, signed } from '../../core/words';
import { chance, intervalName } from '../../core/words/tuning';
import { levelAddress } from './levelAddress';
import { gamesName } from './names';

/** What one line of a chart says about a win rate. Every figure in it was counted. */
export interface Reading {
  readonly text: string;
  /** The level that wins about that often. */
  readonly address?: string;
  /** The win rate at each limit of the sweep, and on to the one that was read off. */
  readonly curve?: Curve;
}

const rateName = (rate: Estimate): string => `${chance(rate.mean)} (${intervalName(rate)})`;

export function readMoves(line: readonly Finding[], tuning: Tuning, share: number): Reading {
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
export function readNearest(line: readonly Finding[], axis: string, share: number): Reading {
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
