import { parentPort } from 'node:worker_threads';
import { DealerFailed } from '../core/dealers';
import { range } from '../core/engine';
import { orRefusal } from '../core/formats';
import { dealOnce } from '../core/game/move';
import type { Outcome, Scenario } from '../core/lab/scenario';
import { playScenario } from '../core/lab/simulate';
import { makeReplay } from '../core/replay/file';
import { playGames } from '../core/tuning';
import { interpreting } from '../interpreter';
import type { Pulse } from '../interpreter/deadline';

export type Order = [scenario: Scenario, from: number, count: number, record: boolean];
export type Batch = { readonly outcome: Outcome; readonly replays: readonly (string | Error)[] }[];

export const playOrder = (...[scenario, from, count, record]: Order): Batch =>
  range(count).map((n) => {
    const { outcome, games } = playScenario(scenario, from + n);
    return {
      outcome,
      replays: record ? games.map((game) => orRefusal(() => makeReplay(game))) : [],
    };
  });

/** What a thread can be asked to do. */
export const JOBS = { playOrder, playGames, dealOnce };

export type Reply = { readonly answer: unknown } | { readonly failure: string };

const reply = (message: Reply | Pulse): void => parentPort?.postMessage(message);
const run = interpreting(reply);

parentPort?.on('message', ([job, ...args]: [keyof typeof JOBS, ...unknown[]]) =>
  run(() => Reflect.apply(JOBS[job], undefined, args)).then(
    (answer) => reply({ answer }),
    (error: unknown) => {
      if (!(error instanceof DealerFailed)) throw error;
      reply({ failure: error.message });
    },
  ),
);
