import { createStore } from 'zustand/vanilla';
import type { Address } from '../../core/formats';
import { campaignOf, levelAfter, levelId, type Level } from '../../core/levels';
import { goTo } from '../../platform/navigation';
import type { LevelRequest } from '../../store/levels/progress';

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

/** The address of the level that the map opens once its marker has walked there. */
export const onwardLevel = createStore<Address['params'] | null>(() => null);

/** Back to the level's own map, and on along it. A director that the link asked for goes along. */
export function routeOf({ level, choice }: LevelRequest): Route {
  const page = level.number > 0 ? campaignOf(level) : undefined;
  const back = { label: 'Map', run: () => goTo('levels', { page }) };
  const after = levelAfter(level);
  if (!after) return { back };
  function run(): void {
    onwardLevel.setState({ level: after && levelId(after), director: choice }, true);
    back.run();
  }
  return { back, next: { label: 'Next level', level: after, run } };
}
