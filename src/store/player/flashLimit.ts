import { atRest, boardOf, countsAsFlash, frameSeconds, SECONDS } from '../../core/playback';
import type { Cover, Frame, Scene } from '../../core/playback';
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

/** The part of a store that a player moves. */
export interface Playback {
  /** What is drawn now. `frame.diff` is the diff being animated. */
  readonly frame: Frame;
  readonly upcoming: readonly Frame[];
}

export interface PlaybackStore {
  readonly getState: () => Playback;
  readonly setState: (playback: Partial<Playback>) => void;
}

/** Whether drawing a frame's motion needs the gate. */
export const flashes = (frame: Frame): boolean =>
  !frame.merged && (countsAsFlash(frame) || frame.diff?.kind === 'reshuffle');

/** A swap changes two cells, which is too little to be a flash. */
function isJump(from: Scene, to: Scene): boolean {
  const [before, after] = [boardOf(from).gems, boardOf(to).gems];
  return (
    before.length !== after.length || after.filter((gem, cell) => gem !== before[cell]).length > 2
  );
}

/**
 * Gives a setter for the playback that keeps within the flash limit. The store always gets the true frame at once.
 * If the eyes cannot have it yet, it comes with a cover, which catches up by fading.
 * A frame that `flashes` must find the gate open.
 */
export function withFlashLimit(
  { getState, setState }: PlaybackStore,
  gate: Gate,
): (playback: Playback) => void {
  let hasUndrawnLinks = false;

  function coverOf({ frame, upcoming }: Playback): Cover | undefined {
    const { cover, ...last } = getState().frame;
    if (flashes(frame)) return cut();
    if (!cover && frame.diff && !frame.merged) return undefined;

    const merged = frame.merged ? [frame, ...upcoming.filter((each) => each.merged)] : [];
    const [from, to] = [cover?.to ?? atRest(last), atRest(merged.at(-1) ?? frame)];
    const held = cover ?? { from, to: from, seconds: 0, clears: false };
    const jumps = isJump(from, to);
    if (!gate.isOpen()) return jumps || frame.merged ? held : cover;
    if (!jumps) return frame.merged ? held : uncover();
    if (!cover && !frame.merged) return cut();

    const planned = merged.reduce((sum, each) => sum + frameSeconds(each), 0);
    const seconds = Math.max(SECONDS.betweenClears, planned);
    const clears = hasUndrawnLinks;
    hasUndrawnLinks = false;
    gate.shutFor(seconds);
    return { from, to, seconds, clears };
  }

  function uncover(): undefined {
    hasUndrawnLinks = false;
  }

  function cut(): undefined {
    gate.shutFor(SECONDS.betweenClears);
    return uncover();
  }

  function put(playback: Playback): void {
    const cover = coverOf(playback);
    if (cover && !gate.isOpen()) gate.whenOpen(catchUp);
    setState({ frame: { ...playback.frame, cover }, upcoming: playback.upcoming });
  }

  function catchUp(): void {
    if (getState().frame.cover) put(getState());
  }

  return (playback) => {
    const { frame, upcoming } = getState();
    const skipped = !playback.frame.diff && upcoming.some(countsAsFlash);
    hasUndrawnLinks ||= skipped || Boolean(playback.frame.merged && !frame.merged);
    put(playback);
  };
}
