import {
  atRest,
  countsAsFlash,
  frameSeconds,
  SECONDS,
  spedUp,
  type Frame,
} from '../../core/playback';
import type { Clock } from '../../platform/clock';
import { flashes, gateOf, withFlashLimit, type PlaybackStore } from './flashLimit';

export type { Playback } from './flashLimit';

const HURRIED = 3;

/** Up to this speed a link waits for the gate. Above it, the move goes on under a cover. */
const FASTEST_THAT_WAITS = 4;

export interface Player {
  /** Plays these frames once the one on screen has ended. Without `onEnd`, more are to come. */
  readonly play: (frames: readonly Frame[], onEnd?: () => void) => void;
  /** Draws a frame at rest, at once, and forgets whatever was playing. */
  readonly show: (frame: Frame) => void;
  /** Goes to the end in one short transition. */
  readonly hurry: () => void;
  /** Jumps to the end. */
  readonly skip: () => void;
}

/** The one clock that plays frames. It has its own timer, and waits for no animation's callback. */
export function createPlayer(store: PlaybackStore, clock: Clock, speed: () => number): Player {
  const { getState, setState } = store;
  const gate = gateOf(clock);
  const setPlayback = withFlashLimit(store, gate);
  let cancelTimer: (() => void) | undefined;
  let cancelSweep: (() => void) | undefined;
  let whenEnded: (() => void) | undefined;
  let haste = 1;
  let secondsDrawn = 0;

  function next(): void {
    cancelTimer?.();
    cancelTimer = undefined;
    cutSweepShort();
    const { upcoming } = getState();
    const [first] = upcoming;
    if (!first) return skip();
    if (!flashes(first)) return draw(upcoming);
    if (!gate.isOpen() && speed() <= FASTEST_THAT_WAITS) {
      cancelTimer = gate.whenOpen(next);
      return;
    }
    const others = upcoming.findIndex((frame) => !countsAsFlash(frame));
    const links = others < 0 ? upcoming.length : Math.max(1, others);
    const hasTime = haste === 1 && secondsDrawn < SECONDS.linkByLink / speed();
    if (gate.isOpen() && (hasTime || links === 1)) draw(upcoming);
    else draw([...merge(upcoming.slice(0, links)), ...upcoming.slice(links)]);
  }

  /** Each link keeps its frame, and an equal share of one transition. */
  function merge(links: readonly Frame[]): Frame[] {
    const unmerged = links.reduce((sum, link) => sum + frameSeconds(link), 0);
    const wanted = Math.min(SECONDS.merged, unmerged) / (speed() * haste);
    const seconds = speed() > FASTEST_THAT_WAITS ? wanted : Math.max(SECONDS.betweenClears, wanted);
    return links.map((link) => ({
      ...spedUp(link, (frameSeconds(link) * links.length) / seconds),
      merged: true,
    }));
  }

  function draw([first, ...upcoming]: readonly Frame[], secondsOwed = 0): void {
    const frame = first.merged ? first : spedUp(first, speed() * haste);
    const seconds = frameSeconds(frame);
    secondsDrawn += flashes(frame) ? Math.max(seconds, SECONDS.betweenClears) : seconds;
    const wait = secondsOwed + seconds;
    // Merged links go out a few in one task, or rendering each would hold up a slow phone.
    const goesOn = frame.merged && upcoming[0]?.merged && wait < SECONDS.betweenCounts;
    if (!goesOn) cancelTimer = clock.after(wait, next);
    setPlayback({ frame, upcoming });
    if (goesOn) draw(upcoming, wait);
    if (flashes(frame) && frame.schedule?.sweep) sweepFor(frame.schedule.sweep / frame.speed);
  }

  /** A link's waves are one sweep of light, so the limit counts from the last of them. */
  function sweepFor(seconds: number): void {
    gate.shutFor(seconds + SECONDS.betweenClears);
    cancelSweep = clock.after(seconds, () => (cancelSweep = undefined));
  }

  function cutSweepShort(): void {
    if (!cancelSweep) return;
    cancelSweep();
    cancelSweep = undefined;
    gate.shutFor(SECONDS.betweenClears);
  }

  function show(frame: Frame): void {
    cancelTimer?.();
    cutSweepShort();
    [cancelTimer, whenEnded, haste, secondsDrawn] = [undefined, undefined, 1, 0];
    setPlayback({ frame: { ...frame, ...atRest(frame), merged: false }, upcoming: [] });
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
      const { diff, merged } = getState().frame;
      if (!diff || merged) return;
      haste = HURRIED;
      next();
    },
  };
}
