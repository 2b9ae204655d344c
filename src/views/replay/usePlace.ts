import { useEffect, useRef } from 'react';
import { parseAddress } from '../../core/formats';
import { systemClock } from '../../platform/clock';
import { replaceAddress } from '../../platform/navigation';
import type { Timeline } from '../game/useTimeline';

/** Safari allows a hundred changes of address in thirty seconds. */
const SECONDS_BETWEEN = 0.35;

export function notePlace(cursor: number): void {
  const { path, params } = parseAddress(location.hash);
  if (path === 'replay') replaceAddress(path, { ...params, move: String(cursor) });
}

/** Keeps the address and the cursor in step, so that a reload finds the same move. */
export function usePlace({ cursor, onSeek }: Timeline, asked: number): void {
  const written = useRef({ cursor: asked, at: 0 });

  useEffect(() => {
    if (asked !== written.current.cursor) onSeek(asked);
    written.current.cursor = asked;
  }, [asked, onSeek]);

  useEffect(() => {
    if (cursor === written.current.cursor) return undefined;
    function write(): void {
      written.current = { cursor, at: systemClock.now() };
      notePlace(cursor);
    }
    const wait = SECONDS_BETWEEN - (systemClock.now() - written.current.at) / 1000;
    return wait > 0 ? systemClock.after(wait, write) : write();
  }, [cursor]);
}
