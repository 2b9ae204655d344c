import { FAILSAFE_LINK, pointsPerGem, type Random, type Scoring } from '../engine';
import { afterSwap } from './cascade';
import type { GoalTracker } from './goalTracker';
import { NO_LINK, type SearchBoard } from './searchBoard';
import type { PackedSwap } from './swaps';

/** Plays cascades toward a goal, and counts the links, so that a search can keep to a budget. */
export class GoalSearch {
  links = 0;

  constructor(private readonly scoring: Scoring) {}

  /** With fair refills if there is luck to draw on, and otherwise only what is certain. */
  cascade(board: SearchBoard, goal: GoalTracker, luck?: Random): void {
    for (let link = 1; ; link++) {
      const cleared = board.link(goal);
      this.links += 1;
      if (cleared === NO_LINK) return;
      goal.score(cleared * pointsPerGem(this.scoring, link));
      if (luck && link < FAILSAFE_LINK) board.fillFairly(luck);
    }
  }

  /** How much nearer to the goal a swap is certain to bring the player. */
  certainHelp(board: SearchBoard, goal: GoalTracker, swap: PackedSwap): number {
    const after = goal.copy();
    this.cascade(afterSwap(board, swap), after);
    return after.worth - goal.worth;
  }

  /** The swap with the most certain help, or none on a dead board. */
  best(board: SearchBoard, goal: GoalTracker): { swap?: PackedSwap; help: number } {
    let best: PackedSwap | undefined;
    let most = 0;
    for (const swap of board.swaps()) {
      const help = this.certainHelp(board, goal, swap);
      if (best === undefined || help > most) [best, most] = [swap, help];
    }
    return { swap: best, help: most };
  }
}
