import { createStore } from 'zustand/vanilla';
import { range } from '../../core/engine';
import type { Game } from '../../core/game';
import { makeCommand, parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import type { Finding } from '../../core/lab/report';
import { runExperiment, type PlayBatch } from '../../core/lab/runner';
import { askLab, connectLab } from '../../workers/start';
import { stopwatch } from './stopwatch';

export interface ExperimentState {
  /** Names the experiment. */
  readonly command: string;
  readonly status: 'running' | 'done' | 'canceled' | 'failed';
  readonly findings: readonly Finding[];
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
const MOST_WORKERS = 8;

/** A run waits while its view is away, so that it does not slow the game that is on show. */
const watch = stopwatch(() => performance.now());

let end: ((status: ExperimentState['status']) => void) | undefined;

export const cancelExperiment = (): void => end?.('canceled');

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
  const connections = range(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2)).map(
    connectLab,
  );
  let redraw: ReturnType<typeof setTimeout> | undefined;
  let isOver = false;

  const workers = connections.map(({ ask, stop }): PlayBatch => async (...batch) => {
    if (watch.isPaused()) stop();
    await watch.resumed();
    if (isOver) throw new Error('The run has ended.');
    const outcomes = await ask((worker) => worker.playBatch(...batch));
    redraw ??= setTimeout(() => publish('running'), REDRAW_MILLISECONDS);
    return outcomes;
  });
  const { findings, finished } = runExperiment(parseExperiment(fields), workers, watch.now);

  function publish(status: ExperimentState['status']): void {
    clearTimeout(redraw);
    redraw = undefined;
    if (!isOver)
      latestExperiment.setState(
        { command: makeCommand(fields), status, findings: findings() },
        true,
      );
  }
  function endThis(status: ExperimentState['status']): void {
    publish(status);
    isOver = true;
    connections.forEach(({ stop }) => stop());
  }
  end = endThis;
  publish('running');
  finished.then(
    () => endThis('done'),
    () => endThis('failed'),
  );
}

/** The middle game of a setting, played again from its seed. */
export const typicalGame = (finding: Finding): Promise<Game> =>
  askLab((worker) => worker.playTypical(finding));
