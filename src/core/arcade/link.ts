import { pointsPerGem } from '../engine';
import type { Cell, Combination, Match, Scoring, Step } from '../engine';
import { blockersBeside } from './areas';
import type { ArcadeBoard } from './board';
import { convert } from './combine';
import { fire } from './fire';
import { forge } from './forge';
import { strike } from './strike';

/** What sets a link off. */
export interface Cause {
  readonly matches: readonly Match[];
  readonly combination?: Combination;
  /** The cells that a bomb hits. */
  readonly bombed?: readonly Cell[];
}

/** One link, up to its drop: hit, fire, strike, and forge. */
export function playLink(
  start: ArcadeBoard,
  { matches, combination, bombed = [] }: Cause,
  link: number,
  scoring: Scoring,
): Step[] {
  const steps: Step[] = [];
  const board = combination ? convert(start, combination) : start;
  if (combination) steps.push({ kind: 'combine', board, ...combination });

  const firstHits = [...bombed, ...(combination?.cells ?? [])];
  for (const { cells } of matches) {
    firstHits.push(...cells, ...blockersBeside(board, cells));
  }
  const { firings, waves } = fire(board, firstHits, combination);
  for (const each of firings) steps.push({ kind: 'fire', board, ...each });

  const { board: struck, hits } = strike(board, waves);
  const cells = hits
    .filter(({ effect }) => effect === 'cleared')
    .map(({ cell }) => cell);
  const points = cells.length * pointsPerGem(scoring, link);
  steps.push({ kind: 'clear', board: struck, cells, link, points, hits });

  if (matches.some(({ reward }) => reward)) {
    steps.push({ kind: 'forge', ...forge(struck, matches) });
  }
  return steps;
}
