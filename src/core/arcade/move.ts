import { areNeighbors, HOLE, scan } from '../engine';
import type { Cell, MoveContext, Step, Swap } from '../engine';
import { areaOf, REACH } from './areas';
import { isLoose, type ArcadeBoard } from './board';
import { boardLeftBy, cascade, refill } from './cascade';
import { playLink } from './link';
import { isDead, isLegal, swap } from './swap';

/** One whole move on a board at rest. */
export function playSwap(
  board: ArcadeBoard,
  [a, b]: Swap,
  context: MoveContext,
): Step[] {
  // A swap has no direction.
  const pair: Swap = a < b ? [a, b] : [b, a];
  if (!areNeighbors(board, pair)) {
    throw new RangeError('Only neighbors can swap.');
  }
  if (!isLoose(board, a) || !isLoose(board, b)) {
    return [{ kind: 'refuse', board, pair, immovable: true }];
  }
  const swapped = swap(board, pair);
  const steps: Step[] = [{ kind: 'swap', board: swapped, pair }];
  if (!isLegal(board, pair)) {
    steps.push({ kind: 'scan', board: swapped, ...scan(swapped) });
    return [...steps, { kind: 'refuse', board, pair }];
  }
  return revive([...steps, ...cascade(swapped, context, 1, pair)], context);
}

/** A bomb hits its 3 × 3 as the first link, and the cascade follows. */
export function playBomb(
  board: ArcadeBoard,
  source: Cell,
  context: MoveContext,
): Step[] {
  const cells = areaOf(board, [source], REACH.blast);
  const steps: Step[] = [
    { kind: 'fire', board, source, special: 'bomb', wave: 0, cells },
    ...playLink(board, { matches: [], bombed: cells }, 1, context.scoring),
  ];
  steps.push(...refill(boardLeftBy(steps), 1, context));
  steps.push(...cascade(boardLeftBy(steps), context, 2));
  return revive(steps, context);
}

/** Brings any board to rest, without points. */
export function settle(board: ArcadeBoard, context: MoveContext): Step[] {
  const steps = board.gems.includes(HOLE) ? refill(board, 0, context) : [];
  const full = steps.length > 0 ? boardLeftBy(steps) : board;
  return revive([...steps, ...cascade(full, context, 1)], context).map(
    (step) => (step.kind === 'clear' ? { ...step, points: 0 } : step),
  );
}

/** A dead board is reshuffled. Where that cannot help, the game ends. */
function revive(steps: Step[], context: MoveContext): Step[] {
  const board = boardLeftBy(steps);
  if (!isDead(board)) return steps;
  const mixed = context.reshuffle(board);
  if (!mixed) return [...steps, { kind: 'stuck', board }];
  return [...steps, { kind: 'reshuffle', ...mixed }];
}
