import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DealerFailed } from '../core/dealers';
import { InputError } from '../core/formats';
import { DEFAULT_RULES, limitedPlay, newGame, playOut } from '../core/game';
import { answerRequests } from './jobs';
import { createPool, WorkerFailed } from './pool';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => void vi.useRealTimers());

/** A pool whose workers do only what the test tells them to. */
function puppets() {
  const workers = [];
  const { run } = createPool({
    cores: () => 2,
    downloadSeconds: { starting: 6, loading: 30 },
    start(_lane, reply, crash) {
      const worker = { reply, crash, postMessage: vi.fn(), terminate: vi.fn() };
      workers.push(worker);
      return worker;
    },
  });
  return { workers, ask: (options) => run('start', [], { lane: 'move', ...options }) };
}

const doing = (activity) => ({ kind: 'activity', activity });

test('a real job gives its progress, and a refusal keeps its class', async () => {
  const { run } = createPool({
    cores: () => 1,
    start(_lane, reply) {
      const answer = answerRequests(reply);
      return { postMessage: (request) => queueMicrotask(() => answer(request)), terminate() {} };
    },
  });
  const start = newGame({ seed: '1', rules: DEFAULT_RULES });
  const { turns } = playOut(start, limitedPlay(2), { dealer: 'fair', bias: 0 }, 'random').game;
  const seen = [];
  await run('reviewSwaps', [turns], { onProgress: ({ index }) => seen.push(index) });
  expect(seen).toEqual([0, 1]);
  await expect(run('weighGamesIn', ['{', 'a.json', { most: 1 }])).rejects.toThrow(InputError);
});

test.each([
  ['is dropped', (worker) => worker.crash()],
  ['never arrives', () => vi.advanceTimersByTime(6000)],
  [
    'cannot fetch a part',
    ({ reply }) => [doing('loading'), { kind: 'error', name: 'TypeError' }].forEach(reply),
  ],
  [
    'waits for a part for ever',
    ({ reply }) => (reply(doing('loading')), vi.advanceTimersByTime(30_000)),
  ],
])('a worker that %s gives one error, and the next job gets another', async (_, happen) => {
  const { workers, ask } = puppets();
  const first = ask();
  happen(workers[0]);
  await expect(first).rejects.toThrow(WorkerFailed);
  await expect(first).rejects.toThrow('failed to load');
  const second = ask();
  workers[1].reply({ kind: 'result', value: 2 });
  expect(await second).toBe(2);
});

test('jobs that wait for a worker that never arrives fail with it', async () => {
  const { ask } = puppets();
  const jobs = [ask(), ask()];
  vi.advanceTimersByTime(6000);
  for (const job of jobs) await expect(job).rejects.toThrow(WorkerFailed);
});

test('a dealer’s code has a deadline, and ours has none', async () => {
  const { workers, ask } = puppets();
  const job = ask();
  workers[0].reply(doing('working'));
  vi.advanceTimersByTime(600_000);
  expect(workers[0].terminate).not.toHaveBeenCalled();
  workers[0].reply(doing('dealing'));
  vi.advanceTimersByTime(1200);
  await expect(job).rejects.toThrow(DealerFailed);
  await expect(job).rejects.toThrow('endless loop');
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('one signal ends what runs and drops what waits, in its own lane alone', async () => {
  const { workers, ask } = puppets();
  const batch = new AbortController();
  const jobs = [1, 2, 3].map(() => ask({ lane: 'batch', signal: batch.signal }));
  const move = ask();
  batch.abort();
  for (const job of jobs) await expect(job).rejects.toThrow('aborted');
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 1, 0]);
  workers[2].reply({ kind: 'result', value: 'moved' });
  expect(await move).toBe('moved');
});
