import { areNeighbors, boardAfter, HOLE, MARKS, scan } from '../engine';
import { refill as dropAndFill } from '../engine';
import type { Cell, MoveContext, Step, Swap } from '../engine';
import { areaOf } from './areas';
import { asArcade, isLoose, type ArcadeBoard } from './board';
import { combine } from './combine';
import { drop } from './drop';
import { playLink } from './link';
import { findMatches } from './matches';
import { isCombination, isDead, isLegal, swap } from './swap';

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
  return reshuffleIfDead(
    [...steps, ...cascade(swapped, context, 1, pair)],
    context,
  );
}

/** A bomb hits its 3 × 3 as the first link, and the cascade follows. */
export function playBomb(
  board: ArcadeBoard,
  source: Cell,
  context: MoveContext,
): Step[] {
  const cells = areaOf(board, [source], MARKS.blast.area);
  const steps: Step[] = [
    { kind: 'fire', board, source, special: 'bomb', wave: 0, cells },
    ...playLink(board, { matches: [], bombed: cells }, 1, context.scoring),
  ];
  steps.push(...refill(boardLeftBy(steps), 1, context));
  steps.push(...cascade(boardLeftBy(steps), context, 2));
  return reshuffleIfDead(steps, context);
}

/** Brings any board to rest, without points. */
export function settle(board: ArcadeBoard, context: MoveContext): Step[] {
  const steps = board.gems.includes(HOLE) ? refill(board, 0, context) : [];
  const full = steps.length > 0 ? boardLeftBy(steps) : board;
  return reshuffleIfDead(
    [...steps, ...cascade(full, context, 1)],
    context,
  ).map((step) => (step.kind === 'clear' ? { ...step, points: 0 } : step));
}

/** Link after link, until a scan finds no run. */
function cascade(
  start: ArcadeBoard,
  context: MoveContext,
  first: number,
  pair?: Swap,
): Step[] {
  const steps: Step[] = [];
  let board = start;
  // Only the first link knows which two cells were swapped.
  for (let link = first, swapped = pair; ; link++, swapped = undefined) {
    const { runs, flags } = scan(board);
    steps.push({ kind: 'scan', board, runs, flags });
    const combination =
      swapped && isCombination(board, swapped)
        ? combine(board, swapped)
        : undefined;
    if (runs.length === 0 && !combination) return steps;

    const matches = findMatches(board, runs, swapped ?? []);
    if (runs.length > 0) steps.push({ kind: 'match', board, matches });
    const cause = { matches, combination };
    steps.push(...playLink(board, cause, link, context.scoring));
    steps.push(...refill(boardLeftBy(steps), link, context));
    board = boardLeftBy(steps);
  }
}

/** One drop and one fill, even where there is no hole. */
const refill = (
  struck: ArcadeBoard,
  link: number,
  context: MoveContext,
): Step[] => dropAndFill(struck, link, context, drop);

const boardLeftBy = (steps: readonly Step[]): ArcadeBoard =>
  asArcade(boardAfter(steps));

/** A dead board is reshuffled. Where that cannot help, the game ends. */
function reshuffleIfDead(steps: Step[], context: MoveContext): Step[] {
  const board = boardLeftBy(steps);
  if (!isDead(board)) return steps;
  const mixed = context.reshuffle(board);
  if (!mixed) return [...steps, { kind: 'stuck', board }];
  return [...steps, { kind: 'reshuffle', ...mixed }];
}
