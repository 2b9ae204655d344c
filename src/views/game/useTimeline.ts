import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { systemClock } from '../../platform/clock';
import { isWithin, useKeyDown } from '../../platform/keyboard';
import { createTimeline, type Script, type TimelineState } from '../../store/player/timeline';

export interface Timeline extends TimelineState {
  readonly busy: boolean;
}

const STEPS: Partial<Record<string, number>> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
};

/** A memoized script's timeline, with its keys. `onPastEnd` is a presenter's "next" at the end. */
export function useTimeline(script: Script, speed: number, onPastEnd?: () => void): Timeline {
  const store = useMemo(() => createTimeline(script, systemClock), [script]);
  const timeline = useStore(store);
  useEffect(() => store.setState({ speed }), [store, speed]);
  useEffect(() => () => store.getState().onPlaying(false), [store]);

  useKeyDown((event) => {
    const { cursor, last, onSeek } = store.getState();
    const step = STEPS[event.key];
    // Arrows belong to whatever has a use for them. A presenter's keys work almost anywhere.
    const owners = event.key.startsWith('Arrow')
      ? 'input, select, textarea, [role=group], dialog'
      : 'textarea, dialog';
    if (!step || event.defaultPrevented || isWithin(event, owners)) return;
    event.preventDefault();
    if (step < 0 || cursor < last) onSeek(cursor + step);
    // A held key stops at the end: page after page would flash.
    else if (!event.repeat) onPastEnd?.();
  });

  const { playing, frame, upcoming } = timeline;
  return { ...timeline, busy: playing || frame.diff !== null || upcoming.length > 0 };
}
