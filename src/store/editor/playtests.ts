import { createStore } from 'zustand/vanilla';
import type { BotName } from '../../core/bots';
import { makeLevelSpec, type DirectorName } from '../../core/levels';
import { nextRound, spreadOver, withPlayed } from '../../core/tuning';
import type { Playtest, PlayedGames } from '../../core/tuning';
import { offerReload } from '../../platform/notices';
import { cores, run } from '../../workers/run';

/** Whose curve is read, and under whom. It outlives the view, but not the page. */
export const playtestChoice = createStore<{ bot: BotName; director: DirectorName }>(() => ({
  bot: 'casual',
  director: 'honest',
}));

interface LatestGames {
  /** Names what was played, so that no answer is shown beside another level. */
  readonly key: string;
  readonly soFar: PlayedGames;
  /** The bots have stopped short, until the next change starts them again. */
  readonly hasFailed?: boolean;
}

/** It outlives the view, so that coming back from a game finds the chart. */
export const latestGames = createStore<LatestGames>(() => ({ key: '', soFar: {} }));

/** A level's words do not change its games, and they are played for every limit. */
export const playtestKey = ({ level, director }: Playtest): string =>
  JSON.stringify([makeLevelSpec({ ...level, name: '', idea: '', moveLimit: 0 }), director]);

/** The next cell of a stroke comes sooner than this. */
const PAUSE_MILLISECONDS = 150;

/** Bots play until there are games enough, or until the function that this returns is called. */
export function startPlaytests(chosen: Playtest): () => void {
  const key = playtestKey(chosen);
  latestGames.setState({ hasFailed: false });
  const games = new AbortController();
  const { signal } = games;
  const play = spreadOver(cores(), (...order) =>
    run('playGames', order, { lane: 'batch', signal }),
  );

  async function playRounds(): Promise<void> {
    const latest = latestGames.getState();
    let soFar = latest.key === key ? latest.soFar : {};
    for (let round; (round = nextRound(soFar, chosen));) {
      const played = await play(round.playtest, round.from, round.count);
      if (signal.aborted) return;
      soFar = withPlayed(soFar, round.playtest, played);
      latestGames.setState({ key, soFar });
    }
  }

  function fail({ message }: Error): void {
    latestGames.setState({ hasFailed: true });
    offerReload(message);
  }

  function stop(): void {
    clearTimeout(pause);
    games.abort();
  }

  const pause = setTimeout(() => {
    playRounds()
      .catch((error: Error) => signal.aborted || fail(error))
      .finally(stop);
  }, PAUSE_MILLISECONDS);
  return stop;
}
