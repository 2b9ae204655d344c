import { COLOR_NAMES, type Board, type Step } from '../engine';

/** Running totals, of a game or of one move. */
export interface Tally {
  readonly score: number;
  readonly links: number;
  readonly gems: number;
  /** The gems cleared, per color. */
  readonly byColor: readonly number[];
  /** Moves with two links or more. */
  readonly combos: number;
  /** The most links in one move. */
  readonly longestCascade: number;
}

export const EMPTY_TALLY: Tally = {
  score: 0,
  links: 0,
  gems: 0,
  combos: 0,
  longestCascade: 0,
  byColor: COLOR_NAMES.map(() => 0),
};

interface Resolved {
  readonly before: { readonly board: Board };
  readonly steps: readonly Step[];
}

/** Adds a move to a tally, whole or up to one of its links. */
export function tallyMove(
  { before, steps }: Resolved,
  sofar = EMPTY_TALLY,
  lastLink = Infinity,
): Tally {
  let { score, gems } = sofar;
  let { board } = before;
  let links = 0;
  const byColor = sofar.byColor.slice();
  for (const step of steps) {
    if (step.kind === 'clear' && step.link <= lastLink) {
      score += step.points;
      gems += step.cells.length;
      links += 1;
      // A prism has no color.
      for (const cell of step.cells) if (board.gems[cell] >= 0) byColor[board.gems[cell]] += 1;
    }
    board = step.board;
  }
  return {
    score,
    links: sofar.links + links,
    gems,
    byColor,
    combos: sofar.combos + Number(links >= 2),
    longestCascade: Math.max(sofar.longestCascade, links),
  };
}
