import { cellAt, colOf, HOLE, range, rowOf, withGems } from '../engine';
import type { Board, Cell, Scoring } from '../engine';
import { checkLayout, orRefusal } from '../formats';
import { OBSTACLES } from '../game';
import { obstaclesIn, UNNAMED, type Goal, type Level } from '../levels';
import { rulesetOf } from '../rulesets';
import { paint, paintedBoard, paintingOf, type Brush, type Painting } from './painting';

/** A level in the making, which need not be playable yet. */
export interface Draft {
  readonly name: string;
  readonly idea?: string;
  readonly painting: Painting;
  readonly scoring: Scoring;
  readonly moveLimit: number;
  /** Like the painting, it keeps what the board does not have just now. */
  readonly goal: Goal;
}

export function draftOf({
  name,
  idea,
  rules: { scoring, ...shape },
  board,
  moveLimit,
  goal,
}: Level): Draft {
  const holes = withGems(
    shape,
    range(shape.cols * shape.rows).map(() => HOLE),
  );
  return {
    name,
    ...(idea && { idea }),
    painting: paintingOf(board ?? holes),
    scoring,
    moveLimit,
    goal,
  };
}

export const newDraft = (name: string): Draft =>
  draftOf({
    number: 0,
    name,
    rules: { cols: 7, rows: 7, colors: 5, scoring: 'cascade', ruleset: 'arcade' },
    moveLimit: 15,
    goal: [{ count: 20, gem: 0 }],
  });

/** The targets that the board can give, with each obstacle counted afresh. */
function goalOf({ goal, painting }: Draft): Goal {
  const counts = obstaclesIn(paintedBoard(painting));
  return goal
    .map((target) => (target.obstacle ? { ...target, count: counts[target.obstacle] } : target))
    .filter(({ count, gem = 0 }) => count > 0 && gem < painting.shape.colors);
}

const isBlank = ({ gems, jelly = [] }: Board): boolean =>
  gems.every((gem) => gem === HOLE) && jelly.every((layers) => layers === 0);

/** The level as it is painted, whether or not a game can start from it. */
export function levelAsDrafted(draft: Draft): Level {
  const { name, idea, painting, scoring, moveLimit } = draft;
  const board = paintedBoard(painting);
  return {
    number: 0,
    name: name.trim() || UNNAMED,
    ...(idea?.trim() && { idea: idea.trim() }),
    rules: { ...painting.shape, scoring },
    ...(!isBlank(board) && { board }),
    moveLimit,
    goal: goalOf(draft),
  };
}

/** Why a level cannot start, if it cannot, and the cell at fault, if one is. */
export function faultOf({ board, goal }: Level): { problem?: string; faultyCell?: Cell } {
  const refusal = board && orRefusal(() => checkLayout(board));
  if (!refusal) return goal.length > 0 ? {} : { problem: 'It has no goal yet.' };
  const fault = rulesetOf(board).faultOf(board);
  return { problem: refusal.message, faultyCell: fault?.kind === 'dead' ? undefined : fault?.cell };
}

/** The cells, and their twins across the board's upright middle. */
export const mirrored = ({ painting: { shape } }: Draft, cells: readonly Cell[]): Cell[] =>
  cells.flatMap((cell) => [
    cell,
    cellAt(shape, shape.cols - 1 - colOf(shape, cell), rowOf(shape, cell)),
  ]);

/** A mark needs a gem to sit on. These never stand three in a line. */
function withGemsAt(painting: Painting, cells: readonly Cell[]): Painting {
  const board = paintedBoard(painting);
  const gemFor = (cell: Cell): number =>
    (colOf(board, cell) + 2 * rowOf(board, cell)) % board.colors;
  return cells
    .filter((cell) => board.gems[cell] < 0)
    .reduce((sofar, cell) => paint(sofar, [cell], { gem: gemFor(cell) }), painting);
}

/** A stroke with a hole erases jelly too. The first of an obstacle joins the goal. */
export function paintDraft(draft: Draft, cells: readonly Cell[], brush: Brush): Draft {
  const before = paintedBoard(draft.painting);
  const primed = 'mark' in brush ? withGemsAt(draft.painting, cells) : draft.painting;
  const painted = paint(primed, cells, brush);
  const painting =
    'gem' in brush && brush.gem === HOLE && before.ruleset
      ? paint(painted, cells, { jelly: 0 })
      : painted;
  const after = paintedBoard(painting);
  if (JSON.stringify(after) === JSON.stringify(before)) return draft;

  const [had, has] = [before, after].map(obstaclesIn);
  const added = OBSTACLES.filter(
    (each) => !had[each] && has[each] && !draft.goal.some(({ obstacle }) => obstacle === each),
  );
  return {
    ...draft,
    painting,
    goal: [...added.map((obstacle) => ({ obstacle, count: has[obstacle] })), ...draft.goal],
  };
}
