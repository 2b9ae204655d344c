import { range, shuffled } from '../engine';
import type {
  Board,
  Candidate,
  Deal,
  Gem,
  Random,
  SearchReasons,
} from '../engine';
import { rulesetOf } from '../rulesets';
import type { DealerDefinition } from './definition';
import { dealGemByGem } from './gemByGem';
import { stingy } from './stingy';

/** Gems tried, over a whole move. */
const CRUEL_BUDGET = 100_000;

const LOSERS_KEPT = 5;

export const cruel = {
  title: 'Cruel',
  blurb: 'It tries every way to refill, and leaves you the fewest swaps.',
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
 * Branch and bound: the least gain, and then the fewest swaps. Filling a
 * hole lowers neither, so a part of a fill that is already no better than
 * the best whole one is given up.
 */
function fewestMoves(
  dropped: Board,
  random: Random,
  budget: number,
): Deal & { reasons: SearchReasons } {
  const board = rulesetOf(dropped).searchBoard(dropped);
  const holes = board.holes();
  const gems: Gem[] = [];
  const losers: Candidate[] = [];
  let best: Candidate | undefined;
  let leastGain = Infinity;
  let nodes = 0;
  let finished = true;

  function extend(gainSoFar: number, movesSoFar: number): void {
    const hole = holes[gems.length];
    const colors = range(board.colors);
    const gains = colors.map((gem) => gainSoFar + board.gain(hole, gem));
    const moves = board.moves(hole);
    // Shuffled first, so that a tie favors no color.
    const options = shuffled(colors, random).sort(
      (a, b) => gains[a] - gains[b] || moves[a] - moves[b],
    );
    for (const gain of gains) if (gain === gains[options[0]]) nodes += 1;

    for (const gem of options) {
      if (gains[gem] > leastGain) return;
      if (best && gains[gem] === leastGain && moves[gem] >= best.value) {
        if (losers.length < LOSERS_KEPT && moves[gem] > movesSoFar) {
          losers.push({ gems: [...gems, gem], value: moves[gem] });
        }
      } else if (gems.length + 1 === holes.length) {
        if (gains[gem] < leastGain) losers.length = 0;
        else if (best) losers.unshift(best);
        best = { gems: [...gems, gem], value: moves[gem] };
        leastGain = gains[gem];
      } else if (best && nodes >= budget) {
        finished = false;
      } else {
        board.put(hole, gem);
        gems.push(gem);
        extend(gains[gem], moves[gem]);
        gems.pop();
        board.take(hole);
      }
    }
  }

  if (holes.length > 0) extend(0, 0);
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
