import { createStore } from 'zustand/vanilla';
import type { Game } from '../../core/game';
import { makeCommand, parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import type { ScenarioResult } from '../../core/lab/report';
import { runExperiment, type PlayBatch } from '../../core/lab/runner';
import { cores, run } from '../../workers/run';
import { dealers } from '../dealers/dealers';
import { withDealerCode } from '../dealers/runCode';

interface Stopwatch {
  /** The time, less all that was spent paused. */
  readonly now: () => number;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly isPaused: () => boolean;
  /** Settles once it is running. */
  readonly resumed: () => Promise<void>;
}

function stopwatch(clock: () => number): Stopwatch {
  let lost = 0;
  let pausedAt: number | undefined;
  const waiting: (() => void)[] = [];
  const isPaused = (): boolean => pausedAt !== undefined;
  return {
    now: () => (pausedAt ?? clock()) - lost,
    pause: () => void (pausedAt ??= clock()),
    resume() {
      lost += clock() - (pausedAt ?? clock());
      pausedAt = undefined;
      waiting.splice(0).forEach((go) => go());
    },
    isPaused,
    resumed: () => new Promise((go) => (isPaused() ? waiting.push(go) : go())),
  };
}

export interface ExperimentState {
  /** Names the experiment. */
  readonly command: string;
  readonly status: 'running' | 'done' | 'canceled' | 'failed';
  readonly results: readonly ScenarioResult[];
  /** Why it failed. */
  readonly problem?: string;
}

/** The latest run. It outlives the view, so coming back from a replay finds the charts. */
export const latestExperiment = createStore<ExperimentState | null>(() => null);

/** How its reader has set the charts. */
export const chartChoices = createStore<{ measure?: string; setting: number; target: number }>(
  () => ({
    setting: 0,
    target: 0.6,
  }),
);

const REDRAW_MILLISECONDS = 300;

/** A run waits while its view is away, so that it does not slow the game that is on show. */
const watch = stopwatch(() => performance.now());

let end: ((status: ExperimentState['status']) => void) | undefined;

export const cancelExperiment = (): void => end?.('canceled');

// What a dealer's old code did says nothing of its new code.
dealers.subscribe(() => {
  if (
    !latestExperiment.getState()?.results.some(({ scenario }) => scenario.dealing.dealer === 'own')
  )
    return;
  cancelExperiment();
  latestExperiment.setState(null, true);
});

/** Starts an experiment, or goes on with it if it is the latest. Returns what pauses it. */
export function showExperiment(fields: ExperimentFields): () => void {
  if (latestExperiment.getState()?.command !== makeCommand(fields)) {
    chartChoices.setState(({ target }) => ({ setting: 0, target }), true);
    startExperiment(fields);
  }
  watch.resume();
  return watch.pause;
}

export function startExperiment(fields: ExperimentFields): void {
  cancelExperiment();
  const batches = new AbortController();
  const { signal } = batches;
  let redraw: ReturnType<typeof setTimeout> | undefined;

  const play: PlayBatch = async (scenario, from, count) => {
    await watch.resumed();
    const outcomes = await withDealerCode(scenario.dealing, 'could not deal', (dealing) =>
      run('playBatch', [{ ...scenario, dealing }, from, count], { lane: 'batch', signal }),
    );
    redraw ??= setTimeout(() => publish('running'), REDRAW_MILLISECONDS);
    return outcomes;
  };
  const { results, finished } = runExperiment(parseExperiment(fields), play, cores(), watch.now);

  function publish(status: ExperimentState['status'], problem?: string): void {
    clearTimeout(redraw);
    redraw = undefined;
    if (!signal.aborted)
      latestExperiment.setState(
        { command: makeCommand(fields), status, results: results(), problem },
        true,
      );
  }
  function endThis(status: ExperimentState['status'], problem?: string): void {
    publish(status, problem);
    batches.abort();
  }
  end = endThis;
  publish('running');
  finished.then(
    () => endThis('done'),
    (error: Error) => endThis('failed', error.message),
  );
}

/** The middle game of a setting, played again from its seed. */
export const typicalGame = (result: ScenarioResult): Promise<Game> =>
  withDealerCode(result.scenario.dealing, 'could not deal', (dealing) =>
    run('playTypical', [{ ...result, scenario: { ...result.scenario, dealing } }], {
      lane: 'batch',
    }),
  );
