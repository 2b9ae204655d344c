import { boardAfter, refill as dropAndFill, scan } from '../engine';
import type { MoveContext, Step, Swap } from '../engine';
import { asArcade, type ArcadeBoard } from './board';
import { combine } from './combine';
import { drop } from './drop';
import { playLink } from './link';
import { findMatches } from './matches';
import { isCombination } from './swap';

/** Link after link, until a scan finds no run. */
export function cascade(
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
export const refill = (
  struck: ArcadeBoard,
  link: number,
  context: MoveContext,
): Step[] => dropAndFill(struck, link, context, drop);

export const boardLeftBy = (steps: readonly Step[]): ArcadeBoard =>
  asArcade(boardAfter(steps));
