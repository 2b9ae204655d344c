import { FAIR } from '../dealers';
import { randomStream, range } from '../engine';
import { resolveMove, tallyMove, type Action, type Position } from '../game';
import { rulesetOf } from '../rulesets';
import { afterSwap, fairCascade, type CascadeResult } from '../search';

/** What the same action yields under a fair dealer, so many times over. */
export function fairOutlook(position: Position, action: Action, samples: number): CascadeResult[] {
  const { board, scoring, seed, movesMade } = position;
  if (action.kind === 'bomb') {
    return range(samples).map((n) => {
      const move = resolveMove({ ...position, seed: `${seed} ${n}` }, action, FAIR, true);
      const { score, links, gems } = tallyMove(move);
      return { points: score, links, gems };
    });
  }
  const packed = rulesetOf(board).searchBoard(board);
  const played = packed
    .swaps()
    .find((swap) => packed.pairOf(swap).every((cell) => action.pair.includes(cell)));
  const swapped = played === undefined ? packed : afterSwap(packed, played);
  const random = randomStream(seed, 'bot', movesMade);
  return range(samples).map(() => fairCascade(swapped.copy(), scoring, random));
}
