import { cellBeside, type Board, type Cell, type Size } from './board';
import { clear } from './clear';
import type { MoveContext } from './context';
import { cascadeSteps, refill } from './cascadeSteps';
import { reshuffleIfDead } from './move';
import { boardAfter, type Step } from './steps';

/** The 3 × 3 cells around one, as far as the board goes. */
export function blastArea(size: Size, center: Cell): Cell[] {
  const offsets = [-1, 0, 1];
  return offsets.flatMap((down) =>
    offsets.flatMap(
      (across) => cellBeside(size, center, across, down) ?? [],
    ),
  );
}

/** A bomb clears the gems around it, and a cascade follows. */
export function playBomb(
  start: Board,
  center: Cell,
  context: MoveContext,
): Step[] {
  const cells = blastArea(start, center);
  const board = clear(start, cells);
  const steps: Step[] = [
    { kind: 'clear', board, cells, link: 1, points: cells.length },
    ...refill(board, 1, context),
  ];
  steps.push(...cascadeSteps(boardAfter(steps), context, 2));
  return [...steps, ...reshuffleIfDead(boardAfter(steps), context)];
}
