import { createDealer, type Dealing } from '../dealers';
import { moveContext, type MoveContext, type Random, type Scoring, type Shape } from '../engine';
import { rulesetOf } from '../rulesets';

/** A dealer for one move, and the remedies of the board's ruleset, all drawing on one stream. */
export function contextOf(
  shape: Shape,
  scoring: Scoring,
  dealing: Dealing,
  random: Random,
  terse = false,
): MoveContext {
  return moveContext(
    scoring,
    createDealer(dealing, scoring, random, terse),
    random,
    rulesetOf(shape),
  );
}
