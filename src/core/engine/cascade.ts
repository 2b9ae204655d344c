import type { Board } from './board';
import { clear, pointsPerGem } from './clear';
import type { MoveContext } from './context';
import { drop } from './drop';
import { fill } from './fill';
import { flaggedCells, scan } from './scan';
import { boardAfter, type Step } from './steps';

/** A generous dealer could feed a cascade for ever, so from this link on it no longer deals. */
export const FAILSAFE_LINK = 30;

/** Scan, clear, refill, and again, until a scan flags nothing. */
export function cascade(
  start: Board,
  context: MoveContext,
  first = 1,
): Step[] {
  const steps: Step[] = [];
  let board = start;
  for (let link = first; ; link++) {
    const { runs, flags } = scan(board);
    steps.push({ kind: 'scan', board, runs, flags });
    if (runs.length === 0) return steps;

    const cells = flaggedCells(flags);
    const points = cells.length * pointsPerGem(context.scoring, link);
    board = clear(board, cells);
    steps.push({ kind: 'clear', board, cells, link, points });

    steps.push(...refill(board, link, context));
    board = boardAfter(steps);
  }
}

/** Drops the survivors, then asks the dealer for the rest. */
export function refill(
  cleared: Board,
  link: number,
  context: MoveContext,
): Step[] {
  const { board: dropped, falls } = drop(cleared);
  const dealer = link < FAILSAFE_LINK ? context.dealer : context.failsafe;
  const { gems, reasons } = dealer(dropped, link);
  const { board, spawns } = fill(dropped, gems);
  return [
    { kind: 'drop', board: dropped, falls },
    { kind: 'fill', board, spawns, reasons },
  ];
}
