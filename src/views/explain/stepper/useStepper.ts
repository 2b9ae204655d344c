import { useMemo, useState } from 'react';
import { momentsOf, type Focus, type Moment } from '../../../core/explain/moments';
import type { Script } from '../../../store/player/timeline';
import { useTimeline, type Timeline } from '../../game/useTimeline';
import type { Sequence } from './sequence';

export interface StepperOptions {
  /** Where a new sequence opens, if not at its start. */
  readonly opensOn?: Focus['kind'];
  /** Ends the sequence early, for a chapter that is about one rule. */
  readonly until?: Focus['kind'];
  readonly onPastEnd?: () => void;
}

export interface Stepper {
  readonly sequence: Sequence;
  readonly moment: Moment;
  /** The moments so far, this one included. */
  readonly past: readonly Moment[];
  /** Whether this is the very moment on which the sequence opened. */
  readonly atOpening: boolean;
  readonly timeline: Timeline;
  readonly fine: boolean;
  readonly speed: number;
  readonly toggleFine: () => void;
  readonly cycleSpeed: () => void;
}

const SPEEDS = [1, 2, 4, 0.5];
const READING_SECONDS = 1.8;

export function useStepper(sequence: Sequence, options: StepperOptions = {}): Stepper {
  const { opensOn, until, onPastEnd } = options;
  const [speed, setSpeed] = useState(SPEEDS[0]);
  // The place at which the grain was changed, so that the reader stays there.
  const [grain, setGrain] = useState<{ fine: boolean; of?: Sequence; place?: number }>({
    fine: false,
  });
  const { fine } = grain;

  // Both are found among whole steps, so that they are the same places at either grain.
  const [opening, end] = useMemo(() => {
    const whole = momentsOf(sequence.start, sequence.steps, false);
    const placeOf = (kind?: Focus['kind']): number | undefined =>
      whole.find(({ focus }) => focus.kind === kind)?.place;
    return [placeOf(opensOn) ?? 0, placeOf(until) ?? Infinity];
  }, [sequence, opensOn, until]);

  const moments = useMemo(
    () => momentsOf(sequence.start, sequence.steps, fine).filter(({ place }) => place <= end),
    [sequence, fine, end],
  );
  const openingCursor = moments.findLastIndex(({ place }) => place === opening);

  const script = useMemo(
    (): Script => ({
      opensAt:
        grain.of === sequence
          ? moments.findIndex(({ place }) => place === grain.place)
          : openingCursor,
      last: moments.length - 1,
      framesTo: (cursor) => [moments[cursor].frame],
      pauseSeconds: READING_SECONDS / (grain.fine ? 2 : 1),
    }),
    [moments, sequence, grain, openingCursor],
  );
  const timeline = useTimeline(script, speed, onPastEnd);
  const moment = moments[timeline.cursor];

  return {
    sequence,
    moment,
    past: moments.slice(0, timeline.cursor + 1),
    atOpening: timeline.cursor === openingCursor,
    timeline,
    fine,
    speed,
    toggleFine: () => setGrain({ fine: !fine, of: sequence, place: moment.place }),
    cycleSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}
