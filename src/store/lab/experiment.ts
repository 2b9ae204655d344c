import { createStore } from 'zustand/vanilla';
import { fileNameOf } from '../../core/formats/dealerCode';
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
  readonly fields: ExperimentFields;
  /** Names the experiment. */
  readonly command: string;
  readonly status: 'running' | 'done' | 'canceled' | 'failed';
  readonly results: readonly ScenarioResult[];
  /** Why it failed. */
  readonly problem?: string;
  /** A run waits while it is not on show, so that it slows nothing that is. */
  readonly watch: Stopwatch;
  readonly cancel: () => void;
}

/** The runs of this visit, the one that was last shown first. They outlive the view. */
export const experiments = createStore<{ runs: readonly ExperimentState[] }>(() => ({ runs: [] }));

const MOST_KEPT = 20;

/** How the reader has set the charts. */
export const chartChoices = createStore<{ measure?: string; setting: number; target: number }>(
  () => ({ setting: 0, target: 0.6 }),
);

const REDRAW_MILLISECONDS = 300;

export function experimentOf(fields: ExperimentFields): ExperimentState | undefined {
  const command = makeCommand(fields);
  return experiments.getState().runs.find((each) => each.command === command);
}

function drop(dropped: readonly ExperimentState[]): void {
  const runs = experiments.getState().runs.filter((each) => !dropped.includes(each));
  experiments.setState({ runs });
  dropped.forEach(({ cancel }) => cancel());
}

// What a dealer's old code did says nothing of its new code.
dealers.subscribe(({ files }, before) => {
  const changed = new Set(
    [...files, ...before.files]
      .filter((file) => files.includes(file) !== before.files.includes(file))
      .map(({ name }) => name),
  );
  const isStale = ({ scenario: { dealing } }: ScenarioResult): boolean =>
    dealing.dealer === 'own' && changed.has(fileNameOf(dealing.name));
  drop(experiments.getState().runs.filter(({ results }) => results.some(isStale)));
});

/** Starts an experiment, or goes on with it if it has been begun. Returns what pauses it. */
export function showExperiment(fields: ExperimentFields): () => void {
  const known = experimentOf(fields);
  const { runs } = experiments.getState();
  if (!known || known !== runs[0])
    chartChoices.setState(({ target }) => ({ setting: 0, target }), true);
  if (known) experiments.setState({ runs: [known, ...runs.filter((each) => each !== known)] });
  const { watch } = known ?? startExperiment(fields);
  watch.resume();
  return watch.pause;
}

/** It takes the place of any earlier run of the same experiment. */
export function startExperiment(fields: ExperimentFields): ExperimentState {
  const earlier = experimentOf(fields);
  if (earlier) drop([earlier]);
  const watch = earlier?.watch ?? stopwatch(() => performance.now());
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
  const cancel = (): void => publish('canceled');

  function publish(status: ExperimentState['status'], problem?: string): void {
    clearTimeout(redraw);
    redraw = undefined;
    if (signal.aborted) return;
    experiments.setState(({ runs }) => ({
      runs: runs.map((each) =>
        each.cancel === cancel ? { ...each, status, results: results(), problem } : each,
      ),
    }));
    if (status !== 'running') batches.abort();
  }
  finished.then(
    () => publish('done'),
    (error: Error) => publish('failed', error.message),
  );

  const command = makeCommand(fields);
  const started: ExperimentState = {
    fields,
    command,
    status: 'running',
    results: results(),
    watch,
    cancel,
  };
  experiments.setState(({ runs }) => ({ runs: [started, ...runs] }));
  drop(experiments.getState().runs.slice(MOST_KEPT));
  return started;
}

/** The middle game of a setting, played again from its seed. */
export const typicalGame = (result: ScenarioResult): Promise<Game> =>
  withDealerCode(result.scenario.dealing, 'could not deal', (dealing) =>
    run('playTypical', [{ ...result, scenario: { ...result.scenario, dealing } }], {
      lane: 'batch',
    }),
  );
