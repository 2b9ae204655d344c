import { COLOR_NAMES, type Board, type Hit, type Step } from '../engine';

export const OBSTACLES = ['jelly', 'crates', 'locks'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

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
  /** Layers of jelly, crates and locks, from the first of them on. A stone counts once it is gone. */
  readonly broken?: Readonly<Record<Obstacle, number>>;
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
  let { score, gems, broken } = sofar;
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
      if (step.hits) broken = step.hits.reduce(withHit, broken);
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
    ...(broken && { broken }),
  };
}

function withHit(broken: Tally['broken'], { effect, tookJelly }: Hit): Tally['broken'] {
  const obstacle = tookJelly
    ? 'jelly'
    : effect === 'broken'
      ? 'crates'
      : effect === 'unlocked' && 'locks';
  if (!obstacle) return broken;
  return { jelly: 0, crates: 0, locks: 0, ...broken, [obstacle]: (broken?.[obstacle] ?? 0) + 1 };
}
