import { useEffect, useEffectEvent, useMemo } from 'react';
import { useStore } from 'zustand';
import { BOT_NAMES } from '../../core/bots';
import type { Level } from '../../core/levels';
import { curveIn, bottlenecksOf, nextRound, playedIn, seesLimit } from '../../core/tuning';
import type { Curve, Bottlenecks, Playtest } from '../../core/tuning';
import {
  latestGames,
  startPlaytests,
  playtestKey,
  playtestChoice,
} from '../../store/editor/playtests';

/** What the bots have found so far, about this very level. */
export interface Findings {
  /** Changes with anything that makes the games differ. */
  readonly key: string;
  /** In the order of `BOT_NAMES`. */
  readonly curves: readonly Curve[];
  /** Of the chosen bot. */
  readonly bottlenecks?: Bottlenecks;
  readonly isPlaying: boolean;
  readonly hasFailed: boolean;
}

/** That of `tune`, which so plays the same games. */
const SEED = '1';

const NOTHING = {};

/** Bots play a level for as long as it is shown. One that cannot start is left alone. */
export function useFindings(level: Level, canStart: boolean): Findings {
  const { bot, director } = useStore(playtestChoice);
  const playtest = useMemo(
    (): Playtest => ({ level, bot, director, seed: SEED }),
    [level, bot, director],
  );
  const key = playtestKey(playtest);
  const soFar = useStore(latestGames, (latest) => (latest.key === key ? latest.soFar : NOTHING));

  const hasFailed = useStore(latestGames, (latest) => latest.hasFailed === true);

  const start = useEffectEvent(() => (canStart ? startPlaytests(playtest) : undefined));
  const seenLimit = seesLimit(playtest) && level.moveLimit;
  useEffect(() => start(), [key, bot, seenLimit]);

  const curves = useMemo(
    () => BOT_NAMES.map((each) => curveIn(soFar, { bot: each, director })),
    [soFar, director],
  );
  const played = playedIn(soFar, playtest);
  const bottlenecks = useMemo(
    () => (played.length > 0 ? bottlenecksOf(playtest, played) : undefined),
    [playtest, played],
  );
  const isPlaying = canStart && !hasFailed && nextRound(soFar, playtest) !== undefined;
  return { key, curves, bottlenecks, isPlaying, hasFailed };
}
