import {
  below,
  FAILSAFE_LINK,
  pointsPerGem,
  range,
  shuffled,
} from '../engine';
import type { Gem, Random, Scoring } from '../engine';
import { afterSwap, certainCascade, NO_LINK } from '../search';
import type { PackedHole, SearchBoard } from '../search';

interface Search {
  /** 1 to give the player the most points, −1 the fewest. */
  readonly sign: number;
  readonly scoring: Scoring;
  readonly random: Random;
}

/** One fill, and what the player can expect after it. */
interface Branch {
  readonly gems: readonly Gem[];
  /** The board after the fill, and after the clear that it sets off, if any. */
  readonly board: SearchBoard;
  /** The points of that clear. With none, the move ends here. */
  readonly points: number;
  value: number;
  deepened: boolean;
}

interface Result {
  /** The dealer's favorite first. */
  readonly ranked: readonly Branch[];
  readonly nodes: number;
  readonly exhaustive: boolean;
}

/** How many ways the nodes left after the first look are split. */
const BEAM = 4;

/** Fewer nodes than this make no search worth the name. */
const SMALLEST_SEARCH = 12;

/** A dead board is reshuffled, and a fresh board is worth about this much to the player. */
const FRESH_BOARD = 18;

/** The swaps that the player passes over mostly stay on the board, so they count a little too. */
const LATER = 0.25;

/**
 * Weighs the fills of a dropped board: all of them where they fit the allowance, else a sample.
 * The likeliest winners whose cascade goes on are then searched in turn, one link deeper.
 */
export function searchTree(
  board: SearchBoard,
  link: number,
  allowance: number,
  search: Search,
): Result {
  const holes = board.holes();
  const exhaustive = board.colors ** holes.length <= allowance;
  const fills = exhaustive
    ? shuffled(everyFill(board.colors, holes.length), search.random)
    : range(Math.ceil(allowance / 2)).map(() =>
        sampleFill(board, holes, search),
      );
  const ranked = fills.map((gems) =>
    weigh(board, holes, gems, link + 1, search.scoring),
  );
  const rank = (): Branch[] =>
    ranked.sort((a, b) => search.sign * (b.value - a.value));

  let nodes = ranked.length;
  const share = Math.floor((allowance - nodes) / BEAM);
  const canDeepen = share >= SMALLEST_SEARCH && link + 1 < FAILSAFE_LINK;
  while (canDeepen && nodes + share <= allowance) {
    // Going deeper adds points, so a hostile search is done once its favorite needs no deepening.
    const open = (search.sign > 0 ? rank() : rank().slice(0, 1)).find(
      isOpen,
    );
    if (!open) break;
    const deeper = searchTree(open.board, link + 1, share, search);
    open.value = open.points + deeper.ranked[0].value;
    open.deepened = true;
    nodes += deeper.nodes;
  }
  return { ranked: rank(), nodes, exhaustive };
}

const isOpen = ({ points, deepened }: Branch): boolean =>
  points > 0 && !deepened;

/** A first look: the points that a fill makes certain, and the player's best reply after them. */
function weigh(
  dropped: SearchBoard,
  holes: PackedHole[],
  gems: Gem[],
  link: number,
  scoring: Scoring,
): Branch {
  const board = dropped.copy();
  holes.forEach((hole, i) => board.put(hole, gems[i]));
  const cleared = board.link();
  const points =
    cleared === NO_LINK ? 0 : cleared * pointsPerGem(scoring, link);
  const end = board.copy();
  const certain = points + certainCascade(end, scoring, link + 1);
  return {
    gems,
    board,
    points,
    value: certain + replyValue(end, scoring),
    deepened: false,
  };
}

/** The certain points of the player's best swap, and a share of those of the others. */
function replyValue(board: SearchBoard, scoring: Scoring): number {
  let best = 0;
  let total = 0;
  for (const swap of board.swaps()) {
    const points = certainCascade(afterSwap(board, swap), scoring);
    best = Math.max(best, points);
    total += points;
  }
  return total === 0 ? FRESH_BOARD : best + LATER * (total - best);
}

function everyFill(colors: number, holes: number): Gem[][] {
  return range(colors ** holes).map((number) =>
    range(holes).map(
      (place) => Math.floor(number / colors ** place) % colors,
    ),
  );
}

/** A random fill that leans the dealer's way, so that few samples are wasted. */
function sampleFill(
  dropped: SearchBoard,
  holes: PackedHole[],
  { sign, random }: Search,
): Gem[] {
  const board = dropped.copy();
  // The chance of keeping a gem that was drawn evenly.
  const [ifRun, otherwise] = sign > 0 ? [1, 0.15] : [0, 1];
  return holes.map((hole) => {
    // Under locked gems, every color can make a run.
    const forced = isForced(board, hole);
    for (;;) {
      const gem = below(board.colors, random);
      const keep = board.makesRun(hole, gem) ? ifRun : otherwise;
      if (random() >= keep && !forced) continue;
      board.put(hole, gem);
      return gem;
    }
  });
}

function isForced(board: SearchBoard, hole: PackedHole): boolean {
  let gem = 0;
  while (gem < board.colors && board.makesRun(hole, gem)) gem += 1;
  return gem === board.colors;
}
