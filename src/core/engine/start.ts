import { HOLE, withGems, type Board, type Shape } from './board';
import { fill, quietGems } from './fill';
import type { Random } from './random';
import { isDead } from './swap';

/** A board with no run and at least one legal swap. */
export function startingBoard(shape: Shape, random: Random): Board {
  const holes = Array<number>(shape.cols * shape.rows).fill(HOLE);
  const empty = withGems(shape, holes);
  for (;;) {
    const { board } = fill(empty, quietGems(empty, random));
    if (!isDead(board)) return board;
  }
}
