import { colOf, CRATE, rowOf, STONE, type Board } from '../engine';
import { countOf, highestOf, nonzero, PAD } from './packed';

/** How much of each thing a goal still asks for. */
export interface Wants {
  readonly points: number;
  readonly byColor: readonly number[];
  readonly jelly: number;
  readonly crates: number;
  readonly locks: number;
}

/** A game with no goal is played for points. */
const ENDLESS: Wants = { points: 1e9, byColor: [], jelly: 0, crates: 0, locks: 0 };

/** Places in the list of what is left. The colors come first. */
const [POINTS, JELLY, CRATES, LOCKS] = [7, 8, 9, 10];

/** Against a wanted gem, a layer of jelly or a hit on a wanted blocker, which are worth 1 each. */
const WORTH = { point: 0.15, blockerInTheWay: 0.3, sparePoint: 0.005 };

/** Follows a search's links, and tells how much nearer they have brought a goal. */
export class GoalTracker {
  private constructor(
    private readonly left: number[],
    /** The layers in each cell, packed as a board is. */
    private readonly jelly: number[],
    private spare: number,
  ) {}

  static of(board: Board, wants = ENDLESS): GoalTracker {
    const left = Array.from({ length: POINTS }, (_, gem) => wants.byColor[gem] ?? 0);
    const hits = board.gems.reduce(
      (sum, gem) => sum + (gem === STONE ? 2 : Number(gem === CRATE)),
      0,
    );
    left.push(WORTH.point * wants.points, wants.jelly, wants.crates && hits, wants.locks);
    const jelly = Array<number>(board.cols + PAD).fill(0);
    board.jelly?.forEach((layers, cell) => {
      jelly[colOf(board, cell) + PAD] |= layers << (3 * (board.rows - 1 - rowOf(board, cell)));
    });
    return new GoalTracker(left, jelly, 0);
  }

  copy(): GoalTracker {
    return new GoalTracker(this.left.slice(), this.jelly.slice(), this.spare);
  }

  /** Takes masks of one column: the pieces cleared, the locks opened and the blockers hit. */
  strike(x: number, column: number, cleared: number, locks = 0, blockers = 0): void {
    const { left, jelly } = this;
    for (let cells = cleared & nonzero(column); cells !== 0; cells &= cells - 1)
      left[((column >>> highestOf(cells & -cells)) & 7) - 1] -= 1;
    const taken = cleared & nonzero(jelly[x]);
    jelly[x] -= taken;
    left[JELLY] -= countOf(taken);
    if ((locks | blockers) === 0) return;
    left[LOCKS] -= countOf(locks);
    left[CRATES] -= countOf(blockers);
    this.spare += WORTH.blockerInTheWay * countOf(locks | blockers);
  }

  score(points: number): void {
    this.left[POINTS] -= WORTH.point * points;
    this.spare += WORTH.sparePoint * points;
  }

  /** A straight line through all the targets, so that the one furthest off counts the most. */
  get distance(): number {
    let squares = 0;
    for (const left of this.left) if (left > 0) squares += left * left;
    return Math.sqrt(squares);
  }

  /** Only differences mean anything. It rises as the goal comes nearer. */
  get worth(): number {
    const { distance } = this;
    return distance === 0 ? 2 + this.spare : this.spare - distance;
  }
}
