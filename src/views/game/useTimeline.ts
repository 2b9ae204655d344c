import { useEffect, useEffectEvent, useState } from 'react';

export interface Timeline {
  readonly cursor: number;
  readonly last: number;
  /** True just after a single step forward, while that step is animated. */
  readonly moving: boolean;
  readonly playing: boolean;
  readonly onSeek: (cursor: number) => void;
  readonly onPlaying: (playing: boolean) => void;
}

interface Options {
  /** What is being stepped through. When it changes, the cursor goes to `first`. */
  readonly subject: unknown;
  readonly last: number;
  readonly first?: (before: number) => number;
  /** Seconds that the step to a position takes. */
  readonly motionSeconds: (cursor: number) => number;
  /** Seconds to linger on each position while playing. */
  readonly pauseSeconds: number;
  /** A presenter's "next" at the end. */
  readonly onPastEnd?: () => void;
}

const STEPS: Partial<Record<string, number>> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
};

/** A cursor that a reader moves, by buttons or keys, or lets play. Going back just sets it. */
export function useTimeline(options: Options): Timeline {
  const { subject, last, first, motionSeconds, pauseSeconds, onPastEnd } = options;
  const opening = (before: number): State => {
    const cursor = Math.min(first?.(before) ?? 0, last);
    return { subject, cursor, moving: false, playing: false };
  };
  const [stored, setState] = useState(() => opening(0));
  const state = stored.subject === subject ? stored : opening(stored.cursor);
  if (state !== stored) setState(state);
  const { cursor, moving, playing } = state;

  function go(target: number, keepPlaying: boolean): void {
    const to = Math.max(0, Math.min(last, target));
    const moves = to === cursor + 1 && motionSeconds(to) > 0;
    setState({ subject, cursor: to, moving: moves, playing: keepPlaying && to < last });
  }

  const seconds = moving ? motionSeconds(cursor) : playing ? pauseSeconds : null;
  const onTime = useEffectEvent(() =>
    moving ? setState({ ...state, moving: false }) : go(cursor + 1, true),
  );
  useEffect(() => {
    if (seconds === null) return undefined;
    const timer = setTimeout(() => onTime(), seconds * 1000);
    return () => clearTimeout(timer);
  }, [seconds, cursor, moving]);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = STEPS[event.key];
    // Arrows belong to whatever has a use for them. A presenter's keys work almost anywhere.
    const owners = event.key.startsWith('Arrow')
      ? 'input, select, textarea, [role=group], dialog'
      : 'textarea, dialog';
    const taken = event.target instanceof Element && event.target.closest(owners);
    if (!step || taken || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey)
      return;
    event.preventDefault();
    if (step > 0 && cursor === last) onPastEnd?.();
    else go(cursor + step, false);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return {
    cursor,
    last,
    moving,
    playing,
    onSeek: (target) => go(target, false),
    onPlaying: (on) =>
      on ? go(cursor === last ? 0 : cursor + 1, true) : setState({ ...state, playing: false }),
  };
}

interface State {
  readonly subject: unknown;
  readonly cursor: number;
  readonly moving: boolean;
  readonly playing: boolean;
}
