export interface Stopwatch {
  /** The time, less all that was spent paused. */
  readonly now: () => number;
  readonly pause: () => void;
  readonly resume: () => void;
  readonly isPaused: () => boolean;
  /** Settles once it is running. */
  readonly resumed: () => Promise<void>;
}

export function stopwatch(clock: () => number): Stopwatch {
  let lost = 0;
  let pausedAt: number | undefined;
  const waiting: (() => void)[] = [];
  const isPaused = (): boolean => pausedAt !== undefined;
  return {
    now: () => (pausedAt ?? clock()) - lost,
    pause: () => void (pausedAt ??= clock()),
    resume() {
      lost += clock() - (pausedAt ?? clock());
      pausedAt = undefined;
      waiting.splice(0).forEach((go) => go());
    },
    isPaused,
    resumed: () => new Promise((go) => (isPaused() ? waiting.push(go) : go())),
  };
}
