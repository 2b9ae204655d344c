import { dealingOf, type BuiltInDealing } from '../dealers';
import { pick, randomStream, range } from '../engine';
import { DAY, dayOf, DEFAULT_RULES, limitedPlay, newGame, resolveMove, withRuleset } from '../game';
import type { Game, Referee, Streak } from '../game';
import { riggedGemsIn, type RiggedGem } from '../rigging/riggedGems';
import type { Guess } from './blindTest';

// "Who dealt today?" is the blind test with a date. A day is a count of UTC days since 1970.

export const DAILY_MOVES = 20;
export const DAILY_REFEREE: Referee = { ...limitedPlay(DAILY_MOVES), allowsHelp: false };

export const dayAt = (time: number): number => Math.floor(time / DAY);

const seedOf = (day: number): string =>
  `who dealt ${new Date(day * DAY).toISOString().slice(0, 10)}`;

export interface Secret {
  readonly truth: Guess;
  readonly dealing: BuiltInDealing;
}

/** Strong enough to feel, and weak enough to doubt. Every day's answer depends on this order. */
const DEALERS: readonly Secret[] = [
  ...range(6).map((): Secret => ({ truth: 'fair', dealing: dealingOf('fair') })),
  { truth: 'against', dealing: dealingOf('weighted', -0.5) },
  { truth: 'against', dealing: dealingOf('weighted', -1) },
  { truth: 'against', dealing: dealingOf('dice', -1) },
  { truth: 'for', dealing: dealingOf('weighted', 0.25) },
  { truth: 'for', dealing: dealingOf('weighted', 0.35) },
  { truth: 'for', dealing: dealingOf('dice', 0.25) },
];

export const secretOfDay = (day: number): Secret =>
  pick(DEALERS, randomStream(`hidden ${seedOf(day)}`, 'start'));

export const newDailyGame = (day: number): Game =>
  newGame({ seed: seedOf(day), rules: withRuleset(DEFAULT_RULES, 'arcade') });

/** The gems that the day's dealer had a hand in. A save keeps no reasons, so each move is dealt again. */
export const riggedGemsOfDay = (day: number, { turns }: Game): RiggedGem[] =>
  turns.flatMap(({ before, action }) =>
    riggedGemsIn(resolveMove(before, action, secretOfDay(day).dealing).steps),
  );

/**
 * The days in a row that were finished, around today or up to yesterday. `carried` is a streak of
 * the 30-move daily game. Days after today count too, since a clock can be set back.
 */
export function streakOn(today: number, finished: readonly number[], carried?: Streak): number {
  const earlier = carried ? range(carried.days).map((n) => dayAt(dayOf(carried.seed)) - n) : [];
  const days = new Set([...finished, ...earlier]);
  const runFrom = (day: number, step: number): number => {
    let length = 0;
    while (days.has(day + step * length)) length += 1;
    return length;
  };
  return runFrom(today - 1, -1) + runFrom(today, 1);
}
