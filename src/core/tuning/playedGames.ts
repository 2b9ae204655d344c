import { BOT_NAMES, type BotName } from '../bots';
import { range } from '../engine';
import { MAX_LEVEL_MOVES } from '../levels';
import { winRateAt, type Curve } from './curve';
import { limitOf, seesLimit, type Playtest, type Playthrough } from './playtest';
import { isSlow, withLimit } from './tune';

/** The games played so far at one level by all the bots, which grows while a designer looks on. */
export type PlayedGames = Readonly<Partial<Record<string, readonly Playthrough[]>>>;

const keyOf = (bot: BotName, limit: number): string => `${bot} ${limit}`;

export const playedIn = (soFar: PlayedGames, playtest: Playtest): readonly Playthrough[] =>
  soFar[keyOf(playtest.bot, limitOf(playtest))] ?? [];

export const withPlayed = (
  soFar: PlayedGames,
  playtest: Playtest,
  more: readonly Playthrough[],
): PlayedGames => ({
  ...soFar,
  [keyOf(playtest.bot, limitOf(playtest))]: [...playedIn(soFar, playtest), ...more],
});

/** As much of one bot's curve as has been played. */
export function curveIn(
  soFar: PlayedGames,
  { bot, director }: Pick<Playtest, 'bot' | 'director'>,
): Curve {
  const playedAt = (limit: number): readonly Playthrough[] =>
    soFar[keyOf(bot, seesLimit({ director }) ? limit : MAX_LEVEL_MOVES)] ?? [];
  return range(MAX_LEVEL_MOVES)
    .map((n) => winRateAt(playedAt(n + 1), n + 1))
    .filter(({ games }) => games > 0);
}

/** Games still to be played. */
export interface Round {
  readonly playtest: Playtest;
  readonly from: number;
  readonly count: number;
}

type Wish = readonly [playtest: Playtest, games: number];

/** A level that is seldom won makes long games, so a wish ends at this many moves for each. */
const MOVES_PER_GAME = 50;

/** The chosen bot first and the slow ones last, each roughly before any is refined. */
function everyBot(chosen: Playtest): Wish[] {
  const all = BOT_NAMES.map((bot) => ({ ...chosen, bot }));
  const quick = all.filter(({ bot }) => !isSlow(bot));
  const slow = all.filter(({ bot }) => isSlow(bot));
  const wish = (playtests: Playtest[], games: number): Wish[] =>
    playtests.map((each) => [each, games]);
  const [rough, fine] = isSlow(chosen.bot) ? [16, 128] : [64, 512];
  return [
    [chosen, rough],
    ...wish(quick, 32),
    [chosen, fine],
    ...wish(slow, 8),
    ...wish(quick, 256),
    ...wish(slow, 32),
  ];
}

/** The chosen bot alone: at the level's limit, then from 1 until it always wins, or to twice that. */
function everyLimit(soFar: PlayedGames, chosen: Playtest): Wish[] {
  const { moveLimit } = chosen.level;
  const sure = curveIn(soFar, chosen).find(({ mean, games }) => mean === 1 && games >= 8);
  const top = Math.min(sure?.limit ?? MAX_LEVEL_MOVES, Math.max(40, 2 * moveLimit));
  const limits = range(top).map((n) => withLimit(chosen, n + 1));
  return (isSlow(chosen.bot) ? [2, 16] : [8, 32, 128]).flatMap((games) =>
    [chosen, ...limits].map((each): Wish => [each, games]),
  );
}

/** What to play next, if anything. A round at most doubles its games, so answers come early. */
export function nextRound(soFar: PlayedGames, chosen: Playtest): Round | undefined {
  for (const [playtest, games] of seesLimit(chosen)
    ? everyLimit(soFar, chosen)
    : everyBot(chosen)) {
    const played = playedIn(soFar, playtest);
    const moves = played.reduce((sum, { wonAt }) => sum + Math.min(wonAt, limitOf(playtest)), 0);
    const from = played.length;
    const most = Math.min(64, from || (isSlow(playtest.bot) ? 2 : 4));
    if (from < games && moves < games * MOVES_PER_GAME)
      return { playtest, from, count: Math.min(most, games - from) };
  }
  return undefined;
}
