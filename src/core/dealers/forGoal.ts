import { range, type Board, type Deal } from '../engine';
import { rulesetOf } from '../rulesets';
import { GoalTracker, GoalSearch, type Wants } from '../search';
import { chances, type DealerInput } from './definition';
import { dealGemByGem } from './gemByGem';

/** What a wanted gem counts for, beside each gem that it puts in a run. */
const WANTED = 1;

/** One lucky color must not get all the odds. */
const MOST_HELP = 3;

/** Help adds up to more than gain alone, so it is tilted less. */
const TILT = 0.6;

/**
 * `weighted`, with an eye on a goal. Besides its gain, a color counts if the
 * goal asks for it, and for how near the next swap could then come.
 */
export function dealForGoal(
  board: Board,
  wants: Wants,
  terms: DealerInput,
): Deal {
  const sofar = rulesetOf(board).searchBoard(board);
  const holes = sofar.holes();
  const search = new GoalSearch(terms.scoring);
  const start = GoalTracker.of(board, wants);

  function outlook(hole: number, gem: number): number {
    const [after, goal] = [sofar.copy(), start.copy()];
    after.put(hole, gem);
    search.cascade(after, goal);
    return goal.worth + search.best(after, goal).help;
  }

  return dealGemByGem(
    board,
    ({ gain }, bias, dealt) => {
      const { length } = dealt;
      if (length > 0) sofar.put(holes[length - 1], dealt[length - 1]);
      const outlooks = range(board.colors).map((gem) =>
        outlook(holes[length], gem),
      );
      const worst = Math.min(...outlooks);
      const help = gain.map(
        (gems, gem) =>
          gems +
          Math.min(MOST_HELP, outlooks[gem] - worst) +
          (wants.byColor[gem] > 0 ? WANTED : 0),
      );
      return chances(help.map((each) => Math.exp(TILT * bias * each)));
    },
    terms,
  );
}
