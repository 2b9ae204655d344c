import { parseCell } from '../core/formats';
import { FREE_PLAY, resolveMove } from '../core/game';
import { rulesetOf } from '../core/rulesets';
import { createGameStore } from '../store/game';

/** Lets promises that are already resolved run. */
export async function flush() {
  for (let turn = 0; turn < 10; turn++) await Promise.resolve();
}

/** A clock that moves only when told to. */
export function testClock() {
  const timers = new Set();
  let seconds = 0;
  return {
    now: () => seconds * 1000,
    after(delay, callback) {
      const timer = { at: seconds + delay, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** Runs the earliest timer, if there is one. */
    step() {
      const [timer] = [...timers].sort((a, b) => a.at - b.at);
      if (!timer) return false;
      timers.delete(timer);
      seconds = timer.at;
      timer.callback();
      return true;
    },
  };
}

/** A store on such a clock. */
export function testStore(game, options = {}) {
  const clock = options.clock ?? testClock();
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

  /** Runs the clock until the store changes. */
  async function tick() {
    await flush();
    const before = store.getState();
    while (store.getState() === before) if (!clock.step()) return false;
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
  const storage = {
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
  // Like a browser's, it lists its items as its keys.
  return new Proxy(storage, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (target, key) =>
      Reflect.getOwnPropertyDescriptor(target, key) ?? { enumerable: true, configurable: true },
  });
}
