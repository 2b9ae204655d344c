import { atRest, frameSeconds, spedUp, type Frame } from '../../core/playback';
import type { GameApi, GameStoreOptions } from '../game/state';

const HURRIED = 3;

export interface Playback {
  /** Plays these frames next, once the one on screen has ended. */
  readonly play: (frames: readonly Frame[]) => void;
  /** Cuts this frame short, and plays the rest of the move faster. */
  readonly hurry: () => void;
  /** Jumps to the end of the move. */
  readonly skip: () => void;
  readonly stop: () => void;
}

/** Moves through a move's frames on its own timer: no animation callback is ever waited for. */
export function createPlayback(
  { getState, setState }: GameApi,
  { clock, speed }: Pick<GameStoreOptions, 'clock' | 'speed'>,
  onEnd: () => void,
): Playback {
  let cancelTimer: (() => void) | null = null;
  let haste = 1;

  function next(): void {
    cancelTimer?.();
    cancelTimer = null;
    const { upcoming, frame, status } = getState();
    if (upcoming.length > 0) {
      const paced = spedUp(upcoming[0], speed() * haste);
      cancelTimer = clock.after(frameSeconds(paced), next);
      setState({ frame: paced, upcoming: upcoming.slice(1) });
    } else if (status === 'playing') {
      end(frame);
    }
  }

  function end(last: Frame): void {
    stop();
    setState(({ game }) => ({ frame: { ...last, ...atRest(last) }, upcoming: [], shown: game }));
    onEnd();
  }

  function stop(): void {
    cancelTimer?.();
    cancelTimer = null;
    haste = 1;
  }

  return {
    stop,
    play(frames) {
      setState({ upcoming: frames });
      if (!cancelTimer) next();
    },
    hurry() {
      const { status, frame } = getState();
      if (status === 'idle' || !frame.diff) return;
      haste = HURRIED;
      next();
    },
    skip() {
      const { status, upcoming, frame } = getState();
      if (status === 'playing') end(upcoming.at(-1) ?? frame);
    },
  };
}
