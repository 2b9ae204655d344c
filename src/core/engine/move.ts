import { HOLE, type Board, type Swap } from './board';
import type { MoveContext } from './context';
import { cascadeSteps, refill } from './cascadeSteps';
import { boardAfter, type Step } from './steps';
import { areNeighbors, isDead, swap } from './swap';

/** A whole move. It swaps first, and swaps back if
 *  nothing was cleared. */
export function playSwap(
  board: Board,
  pair: Swap,
  context: MoveContext,
): Step[] {
  if (!areNeighbors(board, pair)) {
    throw new RangeError('Only neighbors can swap.');
  }
  const swapped = swap(board, pair);
  const steps: Step[] = [{ kind: 'swap', board: swapped, pair }];
  steps.push(...cascadeSteps(swapped, context));

  if (!steps.some((step) => step.kind === 'clear')) {
    return [...steps, { kind: 'refuse', board, pair }];
  }
  return [...steps, ...reshuffleIfDead(boardAfter(steps), context)];
}

/** Brings any board to rest, without points. */
export function settle(board: Board, context: MoveContext): Step[] {
  const steps = board.gems.includes(HOLE) ? refill(board, 0, context) : [];
  steps.push(
    ...cascadeSteps(steps.length > 0 ? boardAfter(steps) : board, context),
  );
  steps.push(...reshuffleIfDead(boardAfter(steps), context));
  return steps.map((step) =>
    step.kind === 'clear' ? { ...step, points: 0 } : step,
  );
}

/** Reshuffles a board on which no swap works. */
export function reshuffleIfDead(
  board: Board,
  context: MoveContext,
): Step[] {
  if (!isDead(board)) return [];
  const mixed = context.reshuffle(board);
  return mixed ? [{ kind: 'reshuffle', ...mixed }] : [];
}
