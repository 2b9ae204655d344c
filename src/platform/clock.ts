export interface Clock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Calls back later, unless the returned function is called first. */
  readonly after: (seconds: number, callback: () => void) => () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(seconds, callback) {
    const timer = setTimeout(callback, seconds * 1000);
    return () => clearTimeout(timer);
  },
};
