import { parentPort } from 'node:worker_threads';
import { range } from '../core/engine';
import { orRefusal } from '../core/formats';
import type { Outcome, Scenario } from '../core/lab/scenario';
import { playScenario } from '../core/lab/simulate';
import { makeReplay } from '../core/replay/file';
import { loadEveryRuleset } from '../core/rulesets';

export type Order = [scenario: Scenario, from: number, count: number, record: boolean];
export type Batch = { readonly outcome: Outcome; readonly replays: readonly (string | Error)[] }[];

await loadEveryRuleset();

export const playOrder = (...[scenario, from, count, record]: Order): Batch =>
  range(count).map((n) => {
    const { outcome, games } = playScenario(scenario, from + n);
    return {
      outcome,
      replays: record ? games.map((game) => orRefusal(() => makeReplay(game))) : [],
    };
  });

parentPort?.on('message', (order: Order) => parentPort?.postMessage(playOrder(...order)));
