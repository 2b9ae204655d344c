import { createStore } from 'zustand/vanilla';
import type { BotName } from '../../core/bots';
import { makeLevelSpec, type DirectorName } from '../../core/levels';
import { nextRound, spreadOver, withPlayed } from '../../core/tuning';
import type { Playtest, Survey } from '../../core/tuning';
import { offerReload } from '../../platform/notices';
import { cores, run } from '../../workers/run';

/** Whose curve is read, and under whom. It outlives the view, but not the page. */
export const testers = createStore<{ bot: BotName; director: DirectorName }>(() => ({
  bot: 'casual',
  director: 'honest',
}));

interface SurveyState {
  /** Names what was played, so that no answer is shown beside another level. */
  readonly key: string;
  readonly survey: Survey;
}

/** It outlives the view, so that coming back from a game finds the chart. */
export const latestSurvey = createStore<SurveyState>(() => ({ key: '', survey: {} }));

/** A level's words do not change its games, and a survey holds every limit. */
export const surveyKey = ({ level, director }: Playtest): string =>
  JSON.stringify([makeLevelSpec({ ...level, name: '', idea: '', moveLimit: 0 }), director]);

/** The next cell of a stroke comes sooner than this. */
const PAUSE_MILLISECONDS = 150;

/** Bots play until the survey is whole, or until the function that this returns is called. */
export function startSurvey(chosen: Playtest): () => void {
  const key = surveyKey(chosen);
  const games = new AbortController();
  const { signal } = games;
  const play = spreadOver(cores(), (...order) =>
    run('playGames', order, { lane: 'batch', signal }),
  );

  async function playRounds(): Promise<void> {
    const latest = latestSurvey.getState();
    let survey = latest.key === key ? latest.survey : {};
    for (let round; (round = nextRound(survey, chosen));) {
      const played = await play(round.playtest, round.from, round.count);
      if (signal.aborted) return;
      survey = withPlayed(survey, round.playtest, played);
      latestSurvey.setState({ key, survey });
    }
  }

  function stop(): void {
    clearTimeout(pause);
    games.abort();
  }

  const pause = setTimeout(() => {
    playRounds()
      .catch((error: Error) => signal.aborted || offerReload(error.message))
      .finally(stop);
  }, PAUSE_MILLISECONDS);
  return stop;
}
