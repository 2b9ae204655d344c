import { availableParallelism } from 'node:os';
import type { BotName } from '../core/bots';
import { dealerNameOf } from '../core/dealers';
import { range } from '../core/engine';
import { readField, wholeNumber } from '../core/formats';
import type { Experiment } from '../core/lab/experiment';
import type { Scenario } from '../core/lab/scenario';
import { playOrder, type Batch, type Order } from './batch';
import { withFile } from './dealerFiles';
import { startThread } from './thread';

/** One per core, or fewer with `--jobs`. */
export const threadsAllowed = (flags: { readonly jobs?: string }): number =>
  Math.min(
    readField(flags, 'jobs', wholeNumber({ min: 1, max: 1024 })) ?? Infinity,
    availableParallelism(),
  );

/** Roughly the fair moves that can be played while a thread starts. */
const TINY = 10_000;

const BOT_COSTS: Partial<Record<BotName, number>> = { ev: 20, planner: 200 };

const costOf = ({ moveLimit, bot, dealing, campaign }: Scenario): number =>
  moveLimit * (BOT_COSTS[bot] ?? 1) * (dealing.dealer === 'lookahead' ? 300 : campaign ? 30 : 1);

/** Up to `jobs` players, each on a thread of its own. A tiny run is played on this one. */
export function playersFor(
  { scenarios, games }: Experiment,
  jobs: number,
): ((...order: Order) => Promise<Batch>)[] {
  // A dealer's code only ever runs on a thread that can be ended.
  const hasCode = scenarios.some(({ dealing }) => dealing.dealer === 'own');
  if (!hasCode && games * scenarios.reduce((sum, each) => sum + costOf(each), 0) <= TINY)
    return [async (...order) => playOrder(...order)];
  return range(Math.min(jobs, games * scenarios.length)).map(() => {
    const thread = startThread();
    return async ({ dealing, ...rest }, ...order) =>
      thread(
        dealerNameOf(dealing),
        'playOrder',
        { ...rest, dealing: await withFile(dealing) },
        ...order,
      );
  });
}
