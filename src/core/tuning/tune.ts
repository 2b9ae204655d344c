import * as v from 'valibot';
import type { BotName } from '../bots';
import { range } from '../engine';
import type { Reader } from '../formats';
import { MAX_LEVEL_MOVES } from '../levels';
import { curveOf, limitFor, winRateAt, type Curve, type WinRate } from './curve';
import { bottlenecksOf, type Bottlenecks } from './bottlenecks';
import { seesLimit, type Playtest, type Playthrough } from './playtest';

/** `playGames`, wherever it runs. */
export type PlayGames = (playtest: Playtest, from: number, count: number) => Promise<Playthrough[]>;

/** These search before each move, and take far longer than the rest. */
export const isSlow = (bot: BotName): boolean => bot === 'ev' || bot === 'planner';

export const defaultGames = (bot: BotName): number => (isSlow(bot) ? 200 : 1000);

export const MAX_TUNING_GAMES = 100_000;

const EXPECTED_SHARE = 'a share above 0 and up to 1, such as 0.6 or 60%';

/** `0.6` or `60%`. A bare 60 can only be a percentage. */
export const winShare: Reader<number> = v.pipe(
  v.string(),
  v.trim(),
  v.regex(/^(\d+([.,]\d*)?|[.,]\d+)\s?%?$/, EXPECTED_SHARE),
  v.transform((text) => {
    const digits = text.replace(',', '.').replace(/\s?%/, '');
    // Dividing by 100 would round differently from counting games.
    return Number(text.endsWith('%') || Number(digits) >= 2 ? `${digits}e-2` : digits);
  }),
  v.check((share) => share > 0 && share <= 1, EXPECTED_SHARE),
);

/** Shares games out among workers. They come back in order, however many workers there are. */
export const spreadOver =
  (workers: number, play: PlayGames): PlayGames =>
  async (playtest, from, count) => {
    const size = isSlow(playtest.bot) ? 1 : Math.min(20, Math.ceil(count / (2 * workers)));
    const batches: Playthrough[][] = [];
    let taken = 0;
    async function work(): Promise<void> {
      while (taken * size < count) {
        const n = taken++;
        batches[n] = await play(playtest, from + n * size, Math.min(size, count - n * size));
      }
    }
    await Promise.all(range(workers).map(work));
    return batches.flat();
  };

export const withLimit = (playtest: Playtest, moveLimit: number): Playtest => ({
  ...playtest,
  level: { ...playtest.level, moveLimit },
});

export interface Tuning {
  /** At the smallest limit that wins the share, if there is one. */
  readonly found?: WinRate;
  /** Under a director it ends there. */
  readonly curve: Curve;
  readonly bottlenecks: Bottlenecks;
}

/** Finds the smallest move limit at which a bot wins a share of so many games. */
export async function tune(
  playtest: Playtest,
  share: number,
  games: number,
  play: PlayGames,
): Promise<Tuning> {
  let played: Playthrough[] = [];
  const curve: WinRate[] = [];
  if (seesLimit(playtest)) {
    for (const n of range(MAX_LEVEL_MOVES)) {
      played = await playWhileInReach(withLimit(playtest, n + 1), share, games, play);
      curve.push(winRateAt(played, n + 1));
      if (curve[n].mean >= share) break;
    }
  } else {
    played = await play(playtest, 0, games);
    curve.push(...curveOf(played));
  }
  const bottlenecks = bottlenecksOf(withLimit(playtest, curve.length), played);
  return { found: limitFor(curve, share), curve, bottlenecks };
}

const FIRST_GAMES = 16;

/** Doubles the games at one limit, until they are four standard errors short of the share. */
async function playWhileInReach(
  playtest: Playtest,
  share: number,
  games: number,
  play: PlayGames,
): Promise<Playthrough[]> {
  let played: Playthrough[] = [];
  while (played.length < games) {
    const count = Math.min(played.length || FIRST_GAMES, games - played.length);
    played = played.concat(await play(playtest, played.length, count));
    const { mean } = winRateAt(played, playtest.level.moveLimit);
    if (mean < share - 4 * Math.sqrt((share * (1 - share)) / played.length)) break;
  }
  return played;
}
