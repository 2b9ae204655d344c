import { range, shuffled } from '../engine';
import type {
  Board,
  Candidate,
  Deal,
  Gem,
  Random,
  SearchReasons,
} from '../engine';
import {
  holeColumns,
  makesRun,
  pack,
  stack,
  swapsByColor,
  unstack,
} from '../search';
import type { DealerDefinition } from './definition';
import { dealGemByGem } from './gemByGem';
import { stingy } from './stingy';

/** Gems tried, over a whole move. */
export const CRUEL_BUDGET = 100_000;

const LOSERS_KEPT = 5;

export const cruel = {
  title: 'Cruel',
  blurb:
    'Tries every fill, and deals the one that leaves the fewest swaps.',
  side: 'against',
  search(terms, budget = CRUEL_BUDGET) {
    let left = budget;
    return (board) => {
      if (left <= 0)
        return dealGemByGem(board, stingy.odds, terms, 'out-of-budget');
      const deal = fewestMoves(board, terms.random, left);
      left -= deal.reasons.nodes;
      return deal;
    };
  },
} satisfies DealerDefinition;

/**
 * Branch and bound. Filling a hole never removes a swap, so a part of a fill that already leaves
 * as many as the best whole one is given up.
 */
function fewestMoves(
  dropped: Board,
  random: Random,
  budget: number,
): Deal & { reasons: SearchReasons } {
  const board = pack(dropped);
  const holes = holeColumns(board);
  const gems: Gem[] = [];
  const losers: Candidate[] = [];
  let best: Candidate | undefined;
  let nodes = 0;
  let finished = true;

  function extend(movesSoFar: number): void {
    const x = holes[gems.length];
    const moves = swapsByColor(board, x);
    // Shuffled first, so that a tie favors no color.
    const options = shuffled(range(board.colors), random)
      .filter((gem) => !makesRun(board, x, gem))
      .sort((a, b) => moves[a] - moves[b]);
    nodes += options.length;

    for (const gem of options) {
      if (best && moves[gem] >= best.value) {
        if (losers.length < LOSERS_KEPT && moves[gem] > movesSoFar) {
          losers.push({ gems: [...gems, gem], value: moves[gem] });
        }
      } else if (gems.length + 1 === holes.length) {
        if (best) losers.unshift(best);
        best = { gems: [...gems, gem], value: moves[gem] };
      } else if (best && nodes >= budget) {
        finished = false;
      } else {
        stack(board, x, gem);
        gems.push(gem);
        extend(moves[gem]);
        gems.pop();
        unstack(board, x);
      }
    }
  }

  if (holes.length > 0) extend(0);
  const compared = best ? [best, ...losers.slice(0, LOSERS_KEPT)] : [];
  return {
    gems: best?.gems ?? [],
    reasons: {
      kind: 'search',
      goal: 'fewest-moves',
      compared,
      nodes,
      exhaustive: finished,
      finished,
    },
  };
}
