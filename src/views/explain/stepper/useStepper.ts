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

  const moments = useMemo(() => {
    const all = momentsOf(sequence.start, sequence.steps, fine);
    const end = all.findIndex(({ focus }) => focus.kind === until);
    return end < 0 ? all : all.slice(0, end + 1);
  }, [sequence, fine, until]);

  const script = useMemo((): Script => {
    const isOpening = ({ focus, place }: Moment): boolean =>
      grain.of === sequence ? place === grain.place : focus.kind === opensOn;
    return {
      opensAt: Math.max(0, moments.findIndex(isOpening)),
      last: moments.length - 1,
      framesTo: (cursor) => [moments[cursor].frame],
      pauseSeconds: READING_SECONDS / (grain.fine ? 2 : 1),
    };
  }, [moments, sequence, grain, opensOn]);
  const timeline = useTimeline(script, speed, onPastEnd);
  const moment = moments[timeline.cursor];

  return {
    sequence,
    moment,
    timeline,
    fine,
    speed,
    toggleFine: () => setGrain({ fine: !fine, of: sequence, place: moment.place }),
    cycleSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}
