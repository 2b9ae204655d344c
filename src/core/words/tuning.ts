import type { Cell } from '../engine';
import { cellName } from '../formats';
import type { Level } from '../levels';
import type { Estimate } from '../statistics';
import { isBeyondRuns, wantsObstacles, type Bottlenecks } from '../tuning';
import { targetName } from './levels';
import { listName, percent, plural } from './numbers';

/** 100% is kept for all, and 0% for none. */
export const chance = (share: number): string =>
  percent(share > 0 && share < 1 ? Math.min(0.99, Math.max(0.01, share)) : share);

export const intervalName = ({ low, high }: Estimate): string =>
  `${Math.floor(100 * low + 1e-9)}–${Math.ceil(100 * high - 1e-9)}%`;

const MOST_NAMED = 6;

function cellsName({ rules }: Level, cells: readonly Cell[]): string {
  const names = cells.slice(0, MOST_NAMED).map((cell) => cellName(rules, cell));
  const more = cells.length - names.length;
  return listName(more > 0 ? [...names, `${more} more`] : names);
}

/** Why a bot won none of its games. */
function whyNeverWon(level: Level, { targets, cells }: Bottlenecks): string[] {
  const missed = targets.filter(({ never }) => never === 1).map(({ target }) => targetName(target));
  const left = cells.filter(({ never }) => never === 1).map(({ cell }) => cell);
  const beyond = left.filter((cell) => level.board && isBeyondRuns(level.board, cell));
  return [
    missed.length > 0
      ? `It never gets ${listName(missed)}.`
      : 'It never meets every target in one game.',
    left.length > 0 && wantsObstacles(level) ? `It never clears ${cellsName(level, left)}.` : [],
    beyond.length > 0 && wantsObstacles(level)
      ? `No match can reach ${cellsName(level, beyond)}: only a special could.`
      : [],
  ].flat();
}

function whatComesLast(level: Level, { targets: [first, second], cells }: Bottlenecks): string[] {
  const [slowest] = cells;
  const others = cells.slice(1).map(({ cell }) => cell);
  return [
    second
      ? `The hardest target is ${targetName(first.target)}: it comes last in ${chance(first.last)} of games, and ${targetName(second.target)} in ${chance(second.last)}.`
      : [],
    slowest
      ? `${wantsObstacles(level) ? 'Cleared last' : 'Cleared last or never'}: ${cellName(level.rules, slowest.cell)}, in ${chance(slowest.last)} of games${others.length > 0 ? `, then ${cellsName(level, others)}` : ''}.`
      : [],
  ].flat();
}

/** What holds a bot up, in a few sentences. */
export function describeBottlenecks(level: Level, bot: string, bottlenecks: Bottlenecks): string[] {
  const { won, stuck, games, limit } = bottlenecks;
  return [
    won === 0
      ? [
          `The ${bot} bot wins none of ${plural(games, 'game')} in ${plural(limit, 'move')}.`,
          ...whyNeverWon(level, bottlenecks),
        ]
      : whatComesLast(level, bottlenecks),
    stuck > 0
      ? `${chance(stuck)} of games are lost on a dead board that no reshuffle can help.`
      : [],
  ].flat();
}
