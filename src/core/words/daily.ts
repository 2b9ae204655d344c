import { range } from '../engine';
import { DAY, type Game } from '../game';
import { dateName } from './games';
import { figure, plural } from './numbers';

export const dayTitle = (day: number): string => dateName(day * DAY);

const BARS = '▁▂▃▄▅▆▇';

/** A bar for every two moves. The tallest is always full, so the shape tells nothing of the dealer's side. */
function shapeOf({ turns, tally }: Game): string {
  const scoreBefore = (move: number): number => (turns.at(move)?.tallyBefore ?? tally).score;
  const points = range(Math.ceil(turns.length / 2)).map(
    (n) => scoreBefore(2 * n + 2) - scoreBefore(2 * n),
  );
  const most = Math.max(1, ...points);
  return points.map((each) => BARS[Math.round(((BARS.length - 1) * each) / most)]).join('');
}

export interface DailyResult {
  readonly day: number;
  readonly score: number;
  readonly wasRight: boolean;
  readonly streak: number;
  /** Only the last few days keep their game. */
  readonly game?: Game;
}

/** What a player shares. It has neither the answer nor the guess, which would give the answer away. */
export function dailyMessage({ day, score, wasRight, streak, game }: DailyResult): string {
  return [
    `Loaded Gems, ${dayTitle(day)}: who dealt?`,
    `💎 ${figure(score)} points ${game ? shapeOf(game) : ''}`.trim(),
    `${wasRight ? '✅ Guessed right' : '❌ Guessed wrong'} · 🔥 ${plural(streak, 'day')}`,
  ].join('\n');
}

/** The time until the next UTC day, rounded up to a minute. */
export function timeToNextDay(now: number): string {
  const minutes = Math.ceil((DAY - (now % DAY)) / 60_000);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
