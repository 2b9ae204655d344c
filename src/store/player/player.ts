import { atRest, frameSeconds, spedUp, type Frame } from '../../core/playback';
import type { Clock } from '../../platform/clock';

const HURRIED = 3;

/** The part of a store that a player moves. */
export interface Picture {
  /** What is drawn now. `frame.diff` is the diff being animated. */
  readonly frame: Frame;
  readonly upcoming: readonly Frame[];
}

export interface Player {
  /** Plays these frames once the one on screen has ended. Without `onEnd`, more are to come. */
  readonly play: (frames: readonly Frame[], onEnd?: () => void) => void;
  /** Draws a frame at rest, at once, and forgets whatever was playing. */
  readonly show: (frame: Frame) => void;
  /** Cuts this frame short, and plays the rest faster. */
  readonly hurry: () => void;
  /** Jumps to the end. */
  readonly skip: () => void;
}

interface Screen {
  readonly getState: () => Picture;
  readonly setState: (picture: Partial<Picture>) => void;
}

/** The one clock that plays frames. It has its own timer, and waits for no animation's callback. */
export function createPlayer(
  { getState, setState }: Screen,
  clock: Clock,
  speed: () => number,
): Player {
  let cancelTimer: (() => void) | undefined;
  let whenEnded: (() => void) | undefined;
  let haste = 1;

  function next(): void {
    cancelTimer?.();
    cancelTimer = undefined;
    const [first, ...upcoming] = getState().upcoming;
    if (!first) return skip();
    const frame = spedUp(first, speed() * haste);
    cancelTimer = clock.after(frameSeconds(frame), next);
    setState({ frame, upcoming });
  }

  function show(frame: Frame): void {
    cancelTimer?.();
    [cancelTimer, whenEnded, haste] = [undefined, undefined, 1];
    setState({ frame: { ...frame, ...atRest(frame) }, upcoming: [] });
  }

  function skip(): void {
    const { frame, upcoming } = getState();
    const onEnd = whenEnded;
    if (!onEnd) return;
    show(upcoming.at(-1) ?? frame);
    onEnd();
  }

  return {
    show,
    skip,
    play(frames, onEnd) {
      whenEnded = onEnd;
      setState({ upcoming: frames });
      if (!cancelTimer) next();
    },
    hurry() {
      if (!getState().frame.diff) return;
      haste = HURRIED;
      next();
    },
  };
}
