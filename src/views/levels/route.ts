import { campaignOf, levelAfter, levelId, type Level } from '../../core/levels';
import { goTo } from '../../platform/navigation';
import { tidyAttempts, type LevelRequest } from '../../store/levels/progress';

interface Way {
  readonly label: string;
  readonly run: () => void;
  /** Where it leads, if that is a level. */
  readonly level?: Level;
}

/** Where a player can go from a level. */
export interface Route {
  readonly back: Way;
  /** Offered after a win. */
  readonly next?: Way;
}

/** Back to the level's own map, and on along it. A director that the link asked for goes along. */
export function routeOf({ level, choice }: LevelRequest): Route {
  const page = level.number > 0 ? campaignOf(level) : undefined;
  const back = { label: 'Map', run: () => goTo('levels', { page }) };
  const after = levelAfter(level);
  if (!after) return { back };
  function run(): void {
    tidyAttempts();
    goTo('levels', { level: after && levelId(after), director: choice });
  }
  return { back, next: { label: 'Next level', level: after, run } };
}
