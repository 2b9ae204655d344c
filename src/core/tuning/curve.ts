import { range } from '../engine';
import { MAX_LEVEL_MOVES } from '../levels';
import { estimateShare, type Estimate } from '../statistics';
import type { Playthrough } from './playtest';

/** The share of games won within a move limit, with its 95% interval. */
export interface WinRate extends Estimate {
  readonly limit: number;
  readonly games: number;
}

/** In order of limit. Every point is counted, and none is interpolated. */
export type Curve = readonly WinRate[];

export function winRateAt(played: readonly Playthrough[], limit: number): WinRate {
  const won = played.filter(({ wonAt }) => wonAt <= limit);
  return { limit, games: played.length, ...estimateShare(won.length, played.length) };
}

/** Every limit, from games that did not see theirs. */
export const curveOf = (played: readonly Playthrough[]): Curve =>
  range(MAX_LEVEL_MOVES).map((n) => winRateAt(played, n + 1));

/** The smallest limit at which this share is won. */
export const limitFor = (curve: Curve, share: number): WinRate | undefined =>
  curve.find(({ mean }) => mean >= share);

export const rateAt = (curve: Curve, limit: number): WinRate | undefined =>
  curve.find((point) => point.limit === limit);
