import { createStore, type StoreApi } from 'zustand/vanilla';
import { atRest, type Frame } from '../../core/playback';
import type { Clock } from '../../platform/clock';
import { createPlayer, type Playback } from './player';

/** What a reader steps through: a move's steps, or a game's moves. */
export interface Script {
  readonly opensAt: number;
  readonly last: number;
  /** The frames that lead to a position from the one before. At least one. */
  readonly framesTo: (cursor: number) => readonly Frame[];
  /** How long to linger on each position while playing. */
  readonly pauseSeconds: number;
}

export interface TimelineState extends Playback {
  readonly cursor: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly onSeek: (cursor: number) => void;
  readonly onPlaying: (playing: boolean) => void;
}

/** A cursor above the player. One step forward is animated, and any other jump just sets it. */
export function createTimeline(script: Script, clock: Clock): StoreApi<TimelineState> {
  const { last, framesTo, pauseSeconds } = script;
  const opensAt = Math.min(script.opensAt, last);
  const endOf = (cursor: number): Frame => framesTo(cursor).at(-1) as Frame;
  const store = createStore<TimelineState>(() => ({
    cursor: opensAt,
    last,
    playing: false,
    speed: 1,
    frame: { ...endOf(opensAt), ...atRest(endOf(opensAt)) },
    upcoming: [],
    onSeek: (target) => go(target, false),
    onPlaying(playing) {
      const { cursor } = getState();
      if (playing) go(cursor === last ? 0 : cursor + 1, true);
      else setState({ playing });
    },
  }));
  const { getState, setState } = store;
  const player = createPlayer(store, clock, () => getState().speed);
  let cancelPause: (() => void) | undefined;

  function go(target: number, keepPlaying: boolean): void {
    const from = getState().cursor;
    const cursor = Math.max(0, Math.min(last, target));
    const frames = framesTo(cursor);
    cancelPause?.();
    setState({ cursor, playing: keepPlaying && cursor < last });
    const isAnimated = cursor === from + 1 && frames[0].diff !== null;
    player.show(endOf(isAnimated ? from : cursor));
    if (isAnimated) player.play(frames, linger);
    else linger();
  }

  function linger(): void {
    const { cursor, playing, speed } = getState();
    if (!playing) return;
    cancelPause = clock.after(
      pauseSeconds / speed,
      () => getState().playing && go(cursor + 1, true),
    );
  }

  return store;
}
