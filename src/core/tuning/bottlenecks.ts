import { cellBeside, GAP, isBlocker, type Board, type Cell } from '../engine';
import type { Target } from '../levels';
import { limitOf, wantsObstacles, watchedCells, type Playtest, type Playthrough } from './playtest';

/** Shares of the games. Where two are last together, both count. */
export interface Delay {
  /** It came last, or never. */
  readonly last: number;
  readonly never: number;
}

/** What keeps a level from being won sooner, or at all. */
export interface Bottlenecks {
  readonly games: number;
  /** How many moves each game was allowed. */
  readonly limit: number;
  /** The one that is most often last comes first. */
  readonly targets: readonly (Delay & { readonly target: Target })[];
  /** The few that are most often last, in that order, and every obstacle that never goes. */
  readonly cells: readonly (Delay & { readonly cell: Cell })[];
  /** The shares of the games that were won, and that a dead board lost. */
  readonly won: number;
  readonly stuck: number;
}

const MOST_CELLS = 6;

const shareOf = <T>(all: readonly T[], holds: (each: T) => boolean): number =>
  all.filter(holds).length / all.length;

/** From the move on which each of some things happened, per game. */
function delaysOf(games: readonly (readonly number[])[]): Delay[] {
  const lasts = games.map((moves) => ({ moves, last: Math.max(...moves) }));
  return games[0].map((_, i) => ({
    last: shareOf(lasts, ({ moves, last }) => moves[i] === last),
    never: shareOf(games, (moves) => moves[i] === Infinity),
  }));
}

const byDelay = (a: Delay, b: Delay): number => b.last - a.last;

/** It takes at least one game. */
export function bottlenecksOf(playtest: Playtest, played: readonly Playthrough[]): Bottlenecks {
  const { level } = playtest;
  const watched = watchedCells(level);
  const cells = delaysOf(played.map(({ clearedAt }) => clearedAt))
    .map((delay, i) => ({ cell: watched[i], ...delay }))
    .sort(byDelay);
  return {
    games: played.length,
    limit: limitOf(playtest),
    targets: delaysOf(played.map(({ metAt }) => metAt))
      .map((delay, i) => ({ target: level.goal[i], ...delay }))
      .sort(byDelay),
    cells: cells.filter(
      ({ last, never }, i) =>
        (never === 1 && wantsObstacles(level)) || (i < MOST_CELLS && last >= cells[0].last / 2),
    ),
    won: shareOf(played, ({ wonAt }) => wonAt < Infinity),
    stuck: shareOf(played, ({ wonAt, stuck }) => stuck && wonAt === Infinity),
  };
}

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Whether gaps keep every run off a cell, or for a crate or a stone, away from its sides. */
export function isBeyondRuns(layout: Board, cell: Cell): boolean {
  const isOpen = (each: Cell | null): each is Cell => each !== null && layout.gems[each] !== GAP;
  const isInLine = (each: Cell): boolean =>
    DIRECTIONS.some(
      ([x, y]) =>
        isOpen(cellBeside(layout, each, x, y)) &&
        [-1, 2].some((far) => isOpen(cellBeside(layout, each, far * x, far * y))),
    );
  const hitFrom = isBlocker(layout.gems[cell])
    ? DIRECTIONS.map(([x, y]) => cellBeside(layout, cell, x, y))
    : [cell];
  return !hitFrom.filter(isOpen).some(isInLine);
}
