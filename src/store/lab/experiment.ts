import { createStore } from 'zustand/vanilla';
import { range } from '../../core/engine';
import type { Game } from '../../core/game';
import { makeCommand, parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import type { Finding } from '../../core/lab/report';
import { runExperiment, type PlayBatch } from '../../core/lab/runner';
import { quantileBin } from '../../core/lab/summary';
import { askLab, connectLab } from '../../workers/start';

export interface ExperimentState {
  /** Names the experiment. */
  readonly command: string;
  /** A run that was `left` starts again when its view is next opened. */
  readonly status: 'running' | 'done' | 'canceled' | 'failed' | 'left';
  readonly findings: readonly Finding[];
}

/** The latest run. It outlives the view, so coming back from a replay finds the charts. */
export const latestExperiment = createStore<ExperimentState | null>(() => null);

const REDRAW_MILLISECONDS = 300;
const MOST_WORKERS = 8;

let end: ((status: ExperimentState['status']) => void) | undefined;

export const cancelExperiment = (): void => end?.('canceled');

export const leaveExperiment = (): void => end?.('left');

export function startExperiment(fields: ExperimentFields): void {
  leaveExperiment();
  const connections = range(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2)).map(
    connectLab,
  );
  const workers = connections.map(
    ({ ask }): PlayBatch =>
      (...batch) =>
        ask((worker) => worker.playBatch(...batch)),
  );
  const { findings, finished } = runExperiment(parseExperiment(fields), workers, () =>
    performance.now(),
  );

  const publish = (status: ExperimentState['status']): void =>
    latestExperiment.setState({ command: makeCommand(fields), status, findings: findings() }, true);
  const redraw = setInterval(() => publish('running'), REDRAW_MILLISECONDS);
  function endThis(status: ExperimentState['status']): void {
    if (end !== endThis) return;
    end = undefined;
    clearInterval(redraw);
    connections.forEach(({ stop }) => stop());
    publish(status);
  }
  end = endThis;
  publish('running');
  finished.then(
    () => endThis('done'),
    () => endThis('failed'),
  );
}

/** A game from the middle of a setting's scores, played again from its seed. */
export async function typicalGame({ scenario, distributions }: Finding): Promise<Game> {
  const index = quantileBin(distributions.score, 0.5)?.example ?? 0;
  const { games } = await askLab((worker) => worker.playScenario(scenario, index));
  return games[Math.floor(games.length / 2)];
}
