import { parseCell } from '../core/formats';
import { FREE_PLAY, resolveMove } from '../core/game';
import { rulesetOf } from '../core/rulesets';
import { createGameStore } from '../store/game';

/** Lets promises that are already resolved run. */
export async function flush() {
  for (let turn = 0; turn < 10; turn++) await Promise.resolve();
}

/** A store on a clock that moves only when told to. */
export function testStore(game, options = {}) {
  const timers = new Set();
  let seconds = 0;
  const clock = {
    now: () => seconds * 1000,
    after(delay, callback) {
      const timer = { at: seconds + delay, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const errors = [];
  const store = createGameStore({
    game,
    referee: FREE_PLAY,
    clock,
    resolve: async (...move) => resolveMove(...move),
    advise: async ({ board }) => rulesetOf(board).legalSwaps(board)[0],
    speed: () => 1,
    onError: (error) => errors.push(error),
    ...options,
  });

  async function tick() {
    await flush();
    const [timer] = timers;
    if (!timer) return false;
    timers.delete(timer);
    seconds = timer.at;
    timer.callback();
    await flush();
    return true;
  }
  async function finish() {
    while (await tick());
  }
  const at = (name) => parseCell(store.getState().frame.shape, name);
  async function tap(...names) {
    for (const name of names) store.tap(at(name));
    await flush();
  }
  return { store, state: store.getState, clock, errors, tick, finish, at, tap };
}

export function memoryStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    room: Infinity,
    setItem(key, value) {
      const size = [...new Map(items).set(key, value).values()].join('').length;
      if (size > this.room) throw new Error('Storage is full.');
      items.set(key, value);
    },
    removeItem: (key) => void items.delete(key),
  };
}
