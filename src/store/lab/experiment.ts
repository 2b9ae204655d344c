import { createStore } from 'zustand/vanilla';
import { range } from '../../core/engine';
import type { Game } from '../../core/game';
import { makeCommand, parseExperiment, type ExperimentFields } from '../../core/lab/experiment';
import type { Finding } from '../../core/lab/report';
import { runExperiment, type PlayBatch } from '../../core/lab/runner';
import { quantileBin } from '../../core/lab/summary';
import { askLab, connectLab } from '../../workers/start';

export interface LabRun {
  /** Names the experiment. */
  readonly command: string;
  /** A run that was `left` starts again when its view is next opened. */
  readonly status: 'running' | 'done' | 'canceled' | 'failed' | 'left';
  readonly findings: readonly Finding[];
}

/** The latest run. It outlives the view, so coming back from a replay finds the charts. */
export const labRun = createStore<LabRun | null>(() => null);

const REDRAW_MILLISECONDS = 300;
const MOST_WORKERS = 8;

let end: ((status: LabRun['status']) => void) | undefined;

export const cancelRun = (): void => end?.('canceled');

export const leaveRun = (): void => end?.('left');

export function startRun(fields: ExperimentFields): void {
  leaveRun();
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

  const publish = (status: LabRun['status']): void =>
    labRun.setState({ command: makeCommand(fields), status, findings: findings() }, true);
  const redraw = setInterval(() => publish('running'), REDRAW_MILLISECONDS);
  function endThis(status: LabRun['status']): void {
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
export async function typicalGame({ trial, distributions }: Finding): Promise<Game> {
  const index = quantileBin(distributions.score, 0.5)?.example ?? 0;
  const { games } = await askLab((worker) => worker.playTrial(trial, index));
  return games[Math.floor(games.length / 2)];
}
