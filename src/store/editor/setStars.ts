import { makeLevelFields, type Level } from '../../core/levels';
import { storedStore } from '../../platform/storage/storedStore';
import { setStarsFormat, type SetStars } from './format';

const LEVELS_KEPT = 300;

/** Stars won in sets. They are no part of the career. */
export const setStars = storedStore<SetStars>(setStarsFormat, () => ({ won: [] }));

const keyOf = (level: Level): string => JSON.stringify(makeLevelFields(level));

export function starsWonAt({ won }: SetStars, level: Level): number {
  const key = keyOf(level);
  return won.find((each) => each.key === key)?.stars ?? 0;
}

export function keepStars(level: Level, stars: number): void {
  if (stars <= starsWonAt(setStars.getState(), level)) return;
  const key = keyOf(level);
  setStars.setState(({ won }) => ({
    won: [...won.filter((each) => each.key !== key), { key, stars }].slice(-LEVELS_KEPT),
  }));
}
