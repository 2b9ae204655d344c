import type { Game } from '../game';
import { CAMPAIGNS, starsAt } from './campaigns';
import type { Career } from './career';
import { progressOf } from './goal';
import type { Level } from './level';

/** With so few moves left, a player who is behind would be glad of a bomb. */
const LAST_MOVES = 5;

/** Whether the shop has mattered before, or will from the first move. */
export function isShopKnown(level: Level, { recent, spent, stars }: Career): boolean {
  if (level.rules.ruleset !== 'arcade' || level.wall) return true;
  const hasPassedWall = CAMPAIGNS.arcade.some((each) => each.wall && starsAt(stars, each) > 0);
  return spent > 0 || recent.includes(false) || hasPassedWall;
}

/**
 * The number of turns after which the player was first short of moves and behind the pace.
 * It goes by the game alone, so that it gives no director away.
 */
export function turnsUntilShop(
  { goal, moveLimit }: Level,
  { turns, tally }: Game,
): number | undefined {
  let used = 0;
  const index = turns.findIndex(({ action }, i) => {
    if (action.kind === 'swap') used += 1;
    const progress = progressOf(goal, turns.at(i + 1)?.tallyBefore ?? tally);
    return moveLimit - used <= LAST_MOVES && progress < Math.min(1, used / moveLimit);
  });
  return index < 0 ? undefined : index + 1;
}
