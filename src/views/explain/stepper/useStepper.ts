import { useMemo, useState } from 'react';
import type { Dealing } from '../../../core/dealers';
import type { Board, Step } from '../../../core/engine';
import { shownStepsOf, type Focus, type ShownStep } from '../../../core/explain/shownSteps';
import type { Move } from '../../../core/game';
import type { Script } from '../../../store/player/timeline';
import { useTimeline, type Timeline } from '../../game/useTimeline';

/** What the stepper steps through: a move, a board coming to rest, or, with no steps, a board. */
export interface Sequence {
  readonly start: Board;
  readonly steps: readonly Step[];
  readonly dealing: Dealing;
  readonly move?: Move;
}

export function sequenceOf(move: Move): Sequence {
  return { start: move.before.board, steps: move.steps, dealing: move.dealing, move };
}

export interface StepperOptions {
  /** Where a new sequence opens, if not at its start. */
  readonly opensOn?: Focus['kind'];
  /** Ends the sequence early, for a chapter that is about one rule. */
  readonly until?: Focus['kind'];
  readonly onPastEnd?: () => void;
}

export interface Stepper {
  readonly sequence: Sequence;
  readonly shown: ShownStep;
  /** The steps so far, this one included. */
  readonly past: readonly ShownStep[];
  /** Whether this is the very step on which the sequence opened. */
  readonly atOpening: boolean;
  readonly timeline: Timeline;
  readonly fine: boolean;
  /** Whether there is a scan or a fill to follow in smaller steps. */
  readonly hasFinerSteps: boolean;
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
    const whole = shownStepsOf(sequence.start, sequence.steps, false);
    const placeOf = (kind?: Focus['kind']): number | undefined =>
      whole.find(({ focus }) => focus.kind === kind)?.place;
    return [placeOf(opensOn) ?? 0, placeOf(until) ?? Infinity];
  }, [sequence, opensOn, until]);

  const shownSteps = useMemo(
    () => shownStepsOf(sequence.start, sequence.steps, fine).filter(({ place }) => place <= end),
    [sequence, fine, end],
  );
  const openingCursor = shownSteps.findLastIndex(({ place }) => place === opening);

  const script = useMemo(
    (): Script => ({
      opensAt:
        grain.of === sequence
          ? shownSteps.findIndex(({ place }) => place === grain.place)
          : openingCursor,
      last: shownSteps.length - 1,
      framesTo: (cursor) => [shownSteps[cursor].frame],
      pauseSeconds: READING_SECONDS / (grain.fine ? 2 : 1),
    }),
    [shownSteps, sequence, grain, openingCursor],
  );
  const timeline = useTimeline(script, speed, onPastEnd);
  const shown = shownSteps[timeline.cursor];

  return {
    sequence,
    shown,
    past: shownSteps.slice(0, timeline.cursor + 1),
    atOpening: timeline.cursor === openingCursor,
    timeline,
    fine,
    hasFinerSteps: shownSteps.some(({ focus }) => focus.kind === 'scan' || focus.kind === 'fill'),
    speed,
    toggleFine: () => setGrain({ fine: !fine, of: sequence, place: shown.place }),
    cycleSpeed: () => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]),
  };
}
