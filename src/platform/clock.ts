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

/** Not a timer, which would crawl in a page that has just been hidden. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** A page that is being left cannot wait for an answer, so it works that out at once. */
export function beforeLeaving<T>(answer: Promise<T>, atOnce: () => T): Promise<T> {
  const waiting = new AbortController();
  const hurried = new Promise<T>((resolve) => {
    const hurry = (): void => resolve(atOnce());
    addEventListener('pagehide', hurry, { signal: waiting.signal });
    // A phone may end a hidden page without a word.
    document.addEventListener('visibilitychange', hurry, { signal: waiting.signal });
  });
  return Promise.race([answer, hurried]).finally(() => waiting.abort());
}
