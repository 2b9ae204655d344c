import type { Random } from '../engine';
import { afterSwap, GoalSearch, type GoalTracker, type SearchBoard } from '../search';
import type { BotDefinition } from './definition';

/** Links played in thought, for one move. It is work and not time, so a seed gives one game. */
const BUDGET = 26_000;

/** The moves played after the one that is being rated, and how much less each of them counts. */
const HORIZON = 4;
const PATIENCE = 0.85;

export const planner: BotDefinition = {
  title: 'Planner',
  blurb:
    'Plays for the goal: tries each swap on fair refills, and plays on a few moves from there.',
  rate(board, swaps, scoring, random, trackGoal) {
    const [search, goal] = [new GoalSearch(scoring), trackGoal()];
    const candidates = swaps.map((swap) => ({ swap, total: 0, samples: 0, rating: 0 }));
    // Each round has an even share of the budget, and only the better half go on to the next.
    const rounds = Math.ceil(Math.log2(swaps.length));
    let contenders = candidates;
    for (let round = 1; round <= rounds; round++) {
      do {
        for (const each of contenders) {
          each.total += future(search, afterSwap(board, each.swap), goal.copy(), random);
          each.rating = each.total / ++each.samples;
        }
      } while (search.links < (BUDGET * round) / rounds);
      contenders = contenders
        .toSorted((a, b) => b.rating - a.rating)
        .slice(0, Math.ceil(contenders.length / 2));
    }
    return candidates.map(({ rating }) => rating);
  },
};

/** How much nearer one possible future comes to the goal. */
function future(search: GoalSearch, board: SearchBoard, goal: GoalTracker, random: Random): number {
  let help = 0;
  for (let move = 0, weight = 1; ; move++) {
    const before = goal.worth;
    search.cascade(board, goal, random);
    help += weight * (goal.worth - before);
    if (goal.distance === 0) return help;
    weight *= PATIENCE;
    const next = search.best(board, goal);
    if (next.swap === undefined || move + 1 === HORIZON) return help + weight * next.help;
    board.swap(next.swap);
  }
}
