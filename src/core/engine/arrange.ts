import { colOf, range, rowOf, withGems } from './board';
import type { Board, Cell, Gem } from './board';
import { below, pick, shuffled, type Random } from './random';
import { scan } from './scan';
import { startingBoard } from './start';
import { isDead } from './swap';

interface Arrangement {
  readonly board: Board;
  readonly sources: readonly Cell[];
}

const REPAIRS_PER_ATTEMPT = 2000;
const ATTEMPTS = 20;

export function rearranged(board: Board, sources: readonly Cell[]): Board {
  const gems = sources.map((source) => board.gems[source]);
  return withGems(board, gems);
}

/** Whether a board has no run, and a swap that makes one. */
export function isPlayable(board: Board): boolean {
  return flaws(board) === 0;
}

/**
 * Builds a playable layout from a board's gems. Any three cells in a line cross every third
 * diagonal once, so the commonest color is kept off those diagonals. No layout holds more of one
 * color than that leaves room for, so just the excess is recolored.
 */
export function arrange(dead: Board, random: Random): Arrangement {
  const cells = range(dead.gems.length);
  const diagonals = sparsestDiagonals(dead);
  const others = cells.filter((cell) => !diagonals.includes(cell));
  const common = commonestColor(dead);
  const recolored = recolorExcess(dead, common, others.length, random);

  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const places = [...shuffled(others, random), ...diagonals];
    const commonFirst = shuffled(cells, random).sort(
      (a, b) =>
        Number(recolored.gems[b] === common) -
        Number(recolored.gems[a] === common),
    );
    const draft = cells.map((cell) => commonFirst[places.indexOf(cell)]);
    const sources = repair(recolored, draft, random);
    if (sources) return { board: rearranged(recolored, sources), sources };
  }
  // No set of gems is known to get here. It is what makes the loop above finite.
  return { board: startingBoard(dead, random), sources: cells };
}

/** Trades gems out of runs at random, and keeps each trade that does no harm. */
function repair(
  recolored: Board,
  draft: Cell[],
  random: Random,
): Cell[] | null {
  let sources = draft;
  let board = rearranged(recolored, sources);
  let left = flaws(board);
  for (let tries = 0; left > 0 && tries < REPAIRS_PER_ATTEMPT; tries++) {
    const inRuns = scan(board).runs.flat();
    const a =
      inRuns.length > 0
        ? pick(inRuns, random)
        : below(sources.length, random);
    const b = below(sources.length, random);
    const traded = sources.with(a, sources[b]).with(b, sources[a]);
    const tried = rearranged(recolored, traded);
    const triedFlaws = flaws(tried);
    if (triedFlaws <= left)
      [sources, board, left] = [traded, tried, triedFlaws];
  }
  return left === 0 ? sources : null;
}

/** How far a board is from playable: its triples, or 1 if it is merely dead. */
function flaws(board: Board): number {
  const triples = scan(board).runs.reduce(
    (sum, run) => sum + run.length - 2,
    0,
  );
  return triples > 0 ? triples : Number(isDead(board));
}

function sparsestDiagonals(board: Board): Cell[] {
  const cells = range(board.gems.length);
  return range(3)
    .map((offset) =>
      cells.filter(
        (at) => (colOf(board, at) + rowOf(board, at)) % 3 === offset,
      ),
    )
    .reduce((best, next) => (next.length < best.length ? next : best));
}

function commonestColor({ gems, colors }: Board): Gem {
  const counts = range(colors).map(
    (color) => gems.filter((gem) => gem === color).length,
  );
  return counts.indexOf(Math.max(...counts));
}

function recolorExcess(
  board: Board,
  common: Gem,
  room: number,
  random: Random,
): Board {
  const others = range(board.colors).filter((color) => color !== common);
  let seen = 0;
  const gems = board.gems.map((gem) =>
    gem === common && ++seen > room ? pick(others, random) : gem,
  );
  return withGems(board, gems);
}
