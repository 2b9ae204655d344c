import { SHOP, type ShopItem } from '../game';
import { CAMPAIGNS, endsChapter, starsAt, type Stars } from './campaigns';
import type { Inputs } from './directors/rule';
import { levelId, type Level, type Standing } from './level';

/** What is known of a player between games. Times are milliseconds since 1970. */
export interface Career {
  readonly stars: Stars;
  /** Won or not, oldest first. */
  readonly recent: readonly boolean[];
  readonly spent: number;
  readonly bombs: number;
  /** How many of the bombs that the stars have earned were handed over. */
  readonly rewarded: number;
  readonly lastPurchase: number | null;
  readonly lastSeen: number | null;
  readonly away: Inputs['away'];
}

export const NEW_CAREER: Career = {
  stars: {},
  recent: [],
  spent: 0,
  bombs: 0,
  rewarded: 0,
  lastPurchase: null,
  lastSeen: null,
  away: { hours: 0, movesSince: 0 },
};

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
const GAMES_REMEMBERED = 15;

/** The player is here. A gap of an hour or more was a break. */
export function seenAt(career: Career, now: number): Career {
  const hours = (now - (career.lastSeen ?? now)) / HOUR;
  // After a clock is set back, a purchase in the future would count as fresh for years.
  const lastPurchase = (career.lastPurchase ?? 0) > now ? null : career.lastPurchase;
  const away = hours >= 1 ? { hours, movesSince: 0 } : career.away;
  return { ...career, lastSeen: now, lastPurchase, away };
}

export function afterMove(career: Career, now: number): Career {
  const seen = seenAt(career, now);
  return { ...seen, away: { ...seen.away, movesSince: seen.away.movesSince + 1 } };
}

export function afterPurchase(career: Career, item: ShopItem, now: number): Career {
  const { count, price } = SHOP[item];
  const bombs = career.bombs + (item === 'bombs' ? count : 0);
  return { ...career, bombs, spent: career.spent + price, lastPurchase: now };
}

/** No stars is a loss. */
export function afterGame(career: Career, level: Level, stars: number): Career {
  const id = levelId(level);
  return {
    ...career,
    recent: [...career.recent, stars > 0].slice(-GAMES_REMEMBERED),
    stars: id && stars > (career.stars[id] ?? 0) ? { ...career.stars, [id]: stars } : career.stars,
  };
}

export const BOMBS_PER_CHEST = 3;

/** The levels won with three stars, which earn a bomb each, and the chests opened. */
export interface Rewards {
  readonly perfect: number;
  readonly chests: number;
}

export const rewardsFor = (stars: Stars): Rewards => ({
  perfect: Object.values(stars).filter((count) => count === 3).length,
  chests: CAMPAIGNS.arcade.filter((level) => endsChapter(level) && starsAt(stars, level) > 0)
    .length,
});

/** Hands over the bombs that the stars have earned and that are still owed, so none comes twice. */
export function withRewards(career: Career): Career {
  const { perfect, chests } = rewardsFor(career.stars);
  const owed = perfect + BOMBS_PER_CHEST * chests - career.rewarded;
  return owed > 0
    ? { ...career, bombs: career.bombs + owed, rewarded: career.rewarded + owed }
    : career;
}

export function inputsOf(career: Career, game: Standing, now: number): Inputs {
  const { recent, away, spent, lastPurchase } = seenAt(career, now);
  const minutesSincePurchase = lastPurchase === null ? Infinity : (now - lastPurchase) / MINUTE;
  return { game, recent, away, minutesSincePurchase, spent };
}
