import {
  CRATE,
  HOLE,
  isPiece,
  pointsPerGem,
  PRISM,
  STONE,
} from '../engine';
import type { Cell, Combination, Forged, Hit, Match } from '../engine';
import type { Scoring, Step } from '../engine';
import { blockersBeside } from './areas';
import type { ArcadeBoard } from './board';
import { convert } from './combine';
import { fire } from './fire';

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

interface Strike {
  readonly board: ArcadeBoard;
  readonly hits: readonly Hit[];
}

/** Every hit lands at once, and no cell is hit twice. */
function strike(
  board: ArcadeBoard,
  waves: ReadonlyMap<Cell, number>,
): Strike {
  const gems = board.gems.slice();
  const marks = board.marks.slice();
  const jelly = board.jelly.slice();
  const hits: Hit[] = [];
  for (const [cell, wave] of waves) {
    const effect = effectOn(board, cell);
    if (!effect) continue;
    marks[cell] = 'plain';
    if (effect === 'cracked') gems[cell] = CRATE;
    if (effect === 'cleared' || effect === 'broken') gems[cell] = HOLE;
    const tookJelly = effect === 'cleared' && jelly[cell] > 0;
    if (tookJelly) jelly[cell] -= 1;
    hits.push({ cell, effect, wave, tookJelly });
  }
  return { board: { ...board, gems, marks, jelly }, hits };
}

/** A lock takes the hit for its gem. A gap or a hole feels nothing. */
function effectOn(board: ArcadeBoard, cell: Cell): Hit['effect'] | null {
  if (board.marks[cell] === 'lock') return 'unlocked';
  if (board.gems[cell] === STONE) return 'cracked';
  if (board.gems[cell] === CRATE) return 'broken';
  return isPiece(board.gems[cell]) ? 'cleared' : null;
}

interface Forge {
  readonly board: ArcadeBoard;
  readonly forged: readonly Forged[];
}

/** Each earned special takes its cell, whose gem has just been cleared. */
function forge(board: ArcadeBoard, matches: readonly Match[]): Forge {
  const gems = board.gems.slice();
  const marks = board.marks.slice();
  const forged: Forged[] = [];
  for (const { reward, color, cells } of matches) {
    if (!reward) continue;
    const { cell, special } = reward;
    gems[cell] = special === 'prism' ? PRISM : color;
    marks[cell] = special === 'prism' ? 'plain' : special;
    forged.push({ cell, gem: gems[cell], mark: marks[cell], from: cells });
  }
  return { board: { ...board, gems, marks }, forged };
}
