import type { BotName } from '../core/bots';
import type { Dealing } from '../core/dealers';
import { cellName, escapeControls } from '../core/formats';
import { dealingInReport, levelInReport } from '../core/lab/report';
import { makeGoalText, MAX_LEVEL_MOVES, type DirectorName, type Level } from '../core/levels';
import { rateAt, type Tuning, type WinRate } from '../core/tuning';
import { dealingName, levelName, plural } from '../core/words';
import { chance, describeBottlenecks, intervalName } from '../core/words/tuning';

/** What was asked for, of every level. */
export interface Request {
  readonly bot: BotName;
  /** There is either a director or a dealing. */
  readonly director?: DirectorName;
  readonly dealing?: Dealing;
  readonly seed: string;
  readonly win: number;
  readonly games: number;
}

export function tuningJson(
  level: Level,
  { dealing, ...request }: Request,
  { found, curve, bottlenecks }: Tuning,
): object {
  const { mean, low, high } = found ?? curve[curve.length - 1];
  return {
    ...levelInReport(level),
    name: level.name,
    ...request,
    ...(dealing && dealingInReport(dealing)),
    moves: found?.limit ?? null,
    winRate: { mean, low, high },
    targets: bottlenecks.targets.map(({ target, ...delay }) => ({
      target: makeGoalText([target]),
      ...delay,
    })),
    cells: bottlenecks.cells.map(({ cell, ...delay }) => ({
      cell: cellName(level.rules, cell),
      ...delay,
    })),
    stuck: bottlenecks.stuck,
    findings: describeBottlenecks(level, request.bot, bottlenecks),
    curve: curve.map(({ limit, ...rate }) => ({ moves: limit, ...rate })),
  };
}

export function tuningText(
  level: Level,
  { bot, director, dealing, win }: Request,
  { found, curve, bottlenecks }: Tuning,
): string {
  const wins = (rate: WinRate): string =>
    `In ${plural(rate.limit, 'move')}, ${bot} wins ${chance(rate.mean)} (${intervalName(rate)}) of ${plural(rate.games, 'game')}`;
  const answer = found ?? curve[curve.length - 1];
  const under = dealing ? escapeControls(dealingName(dealing)) : director !== 'honest' && director;
  const asked = `${Number((100 * win).toFixed(4))}%${under ? ` under ${under}` : ''}`;
  const beside = [found && rateAt(curve, found.limit - 1), rateAt(curve, level.moveLimit)];
  const shown =
    bottlenecks.won === 0
      ? []
      : [...new Set([answer, ...beside])].filter((rate) => rate !== undefined);
  return [
    `${escapeControls(levelName(level))}: ${found ? `${plural(found.limit, 'move')} to win` : `no limit up to ${MAX_LEVEL_MOVES} wins`} ${asked}`,
    ...shown.map(
      (rate) => `${wins(rate)}${rate.limit === level.moveLimit ? '. That is its limit now.' : '.'}`,
    ),
    ...describeBottlenecks(level, bot, bottlenecks),
  ].join('\n  ');
}
