import type { Board } from './board';
import { cascade } from './cascade';
import { pointsPerGem } from './clear';
import type { MoveContext } from './context';
import type { Deal, Reasons } from './deal';
import { drop, type Drop } from './drop';
import { fill } from './fill';
import { flaggedCells, flagsOf } from './scan';
import type { Step } from './steps';

/** A generous dealer could feed a cascade for ever, so from this link on it no longer deals. */
export const FAILSAFE_LINK = 30;

function dealFor(board: Board, link: number, context: MoveContext): Deal {
  const dealer = link < FAILSAFE_LINK ? context.dealer : context.failsafe;
  return dealer(board, link);
}

/** Runs a cascade, and writes down its steps, with
 *  their points and the dealer's reasons. */
export function cascadeSteps(
  start: Board,
  context: MoveContext,
  first = 1,
): Step[] {
  const reasons: Reasons[] = [];
  const links = cascade(start, (board) => {
    const deal = dealFor(board, first + reasons.length, context);
    reasons.push(deal.reasons);
    return deal.gems;
  });

  const steps: Step[] = [];
  let board = start;
  links.forEach(({ found, cleared, dropped, filled }, i) => {
    const { runs, flags } = found;
    const { spawns } = filled;
    const link = first + i;
    const cells = flaggedCells(flags);
    const points = cells.length * pointsPerGem(context.scoring, link);
    steps.push(
      { kind: 'scan', board, runs, flags },
      { kind: 'clear', board: cleared, cells, link, points },
      { kind: 'drop', board: dropped.board, falls: dropped.falls },
      { kind: 'fill', board: filled.board, spawns, reasons: reasons[i] },
    );
    board = filled.board;
  });
  steps.push({ kind: 'scan', board, runs: [], flags: flagsOf(board, []) });
  return steps;
}

/** A drop and a fill, for holes that no scan made. */
export function refill<Cleared extends Board>(
  cleared: Cleared,
  link: number,
  context: MoveContext,
  fall: (board: Cleared) => Drop = drop,
): Step[] {
  const { board: dropped, falls } = fall(cleared);
  const { gems, reasons } = dealFor(dropped, link, context);
  const { board, spawns } = fill(dropped, gems);
  return [
    { kind: 'drop', board: dropped, falls },
    { kind: 'fill', board, spawns, reasons },
  ];
}
