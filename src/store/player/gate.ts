import type { Clock } from '../../platform/clock';

/** Lets one sudden change through at a time. */
export interface Gate {
  readonly isOpen: () => boolean;
  /** Counts from now, whatever time was left. */
  readonly shutFor: (seconds: number) => void;
  /** Waits in line at a shut gate, until the returned function is called. */
  readonly whenOpen: (callback: () => void) => () => void;
}

/** It runs on timers and never reads the date, which can be set back. */
function createGate(clock: Clock): Gate {
  const line = new Set<() => void>();
  let isOpen = true;
  let cancelOpening: (() => void) | undefined;

  function open(): void {
    isOpen = true;
    for (const callback of line) {
      line.delete(callback);
      callback();
      if (!isOpen) return;
    }
  }

  return {
    isOpen: () => isOpen,
    shutFor(seconds) {
      isOpen = false;
      cancelOpening?.();
      cancelOpening = clock.after(seconds, open);
    },
    whenOpen(callback) {
      line.add(callback);
      return () => void line.delete(callback);
    },
  };
}

const gates = new WeakMap<Clock, Gate>();

/** A page has one clock and one pair of eyes, so all its players share a gate. */
export function gateOf(clock: Clock): Gate {
  const gate = gates.get(clock) ?? createGate(clock);
  gates.set(clock, gate);
  return gate;
}
