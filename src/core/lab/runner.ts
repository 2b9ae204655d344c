import type { Experiment } from './experiment';
import { resultOf, type ScenarioResult } from './report';
import type { Outcome, Scenario } from './scenario';
import { Summary } from './summary';

export type PlayBatch = (scenario: Scenario, from: number, count: number) => Promise<Outcome[]>;

/** One scenario's share of a run. */
interface Job {
  readonly scenario: Scenario;
  readonly summary: Summary;
  /** Batches that came back before an earlier one, by their first game. */
  readonly early: Map<number, Outcome[]>;
  next: number;
  batch: number;
  milliseconds: number;
}

const BATCH = { milliseconds: 80, games: 200 };

export interface Runner {
  readonly results: () => ScenarioResult[];
  readonly finished: Promise<unknown>;
}

/**
 * Spreads an experiment over workers. Each scenario's games are added in order of their number, so
 * the result is the same to the last digit, however many workers there are. With `onResult`, the
 * scenarios are played in order, and each is handed over as soon as it is whole.
 */
export function runExperiment(
  { scenarios, games }: Experiment,
  play: PlayBatch,
  workers: number,
  now: () => number,
  onResult?: (result: ScenarioResult) => void,
): Runner {
  const jobs = scenarios.map((scenario): Job => ({
    scenario,
    summary: new Summary(),
    early: new Map(),
    next: 0,
    batch: 1,
    milliseconds: 0,
  }));

  let handed = 0;

  /** In order, or else the one with the least time, so that a slow one does not hold up a chart. */
  const nextJob = (): Job | undefined =>
    jobs
      .filter(({ next }) => next < games)
      .sort((a, b) => (onResult ? 0 : a.milliseconds - b.milliseconds || a.next - b.next))
      .at(0);

  async function work(): Promise<void> {
    for (let job = nextJob(); job; job = nextJob()) {
      const { scenario, summary, early, next } = job;
      const count = Math.min(job.batch, games - next);
      const began = now();
      job.next += count;
      early.set(next, await play(scenario, next, count));

      const took = Math.max(1, now() - began);
      job.milliseconds += took;
      job.batch = Math.min(BATCH.games, Math.ceil((count * BATCH.milliseconds) / took));
      for (let due = early.get(summary.games); due; due = early.get(summary.games)) {
        early.delete(summary.games);
        for (const outcome of due) summary.add(outcome);
      }
      for (; jobs.at(handed)?.summary.games === games; handed++)
        onResult?.(resultOf(jobs[handed].scenario, jobs[handed].summary));
    }
  }

  return {
    // If one worker fails, the others get no more to do.
    finished: Promise.all(Array.from({ length: workers }, work)).finally(() =>
      jobs.forEach((job) => (job.next = games)),
    ),
    results: () => jobs.map(({ scenario, summary }) => resultOf(scenario, summary)),
  };
}
