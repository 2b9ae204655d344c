import { below, holesOf, type Dealer, type Random } from '../engine';

/** Every color is equally likely. */
export function fair(random: Random): Dealer {
  return (board) => ({
    gems: holesOf(board).map(() => below(board.colors, random)),
    reasons: { kind: 'even' },
  });
}
