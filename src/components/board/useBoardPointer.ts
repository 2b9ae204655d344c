import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { cellBeside, type Cell, type Size } from '../../core/engine';
import type { BoardInput } from '../../core/playback';

interface Drag {
  readonly pointerId: number;
  readonly cell: Cell;
  readonly x: number;
  readonly y: number;
  /** How far it must go to be a swipe, in pixels. */
  readonly reach: number;
}

/** A swipe must lean this much toward one axis. A diagonal one swaps nothing. */
const LEAN = 1.3;

/** Turns one mouse, finger or pen at a time into taps and swipes. */
export function useBoardPointer(size: Size, input?: BoardInput): DOMAttributes<HTMLElement> {
  const drag = useRef<Drag | null>(null);
  if (!input) return {};

  function end(): void {
    drag.current = null;
    input?.release?.();
  }

  const dragOf = ({ pointerId }: PointerEvent): Drag | null =>
    drag.current?.pointerId === pointerId ? drag.current : null;

  function cancel(event: PointerEvent): void {
    if (dragOf(event)) end();
  }

  return {
    onPointerDown(event) {
      const target = (event.target as HTMLElement).closest<HTMLElement>('[data-cell]');
      if (!target || !event.isPrimary || event.button !== 0) return;
      const cell = Number(target.dataset.cell);
      const reach = Math.max(10, target.offsetWidth * 0.28);
      drag.current = {
        pointerId: event.pointerId,
        cell,
        x: event.clientX,
        y: event.clientY,
        reach,
      };
      input.press?.(cell);
      // So that a drag that leaves the board still ends here.
      if (event.isTrusted) target.setPointerCapture(event.pointerId);
    },

    onPointerMove(event) {
      const from = dragOf(event);
      if (!from) return;
      const [dx, dy] = [event.clientX - from.x, event.clientY - from.y];
      const across = Math.abs(dx) >= Math.max(from.reach, LEAN * Math.abs(dy));
      const down = Math.abs(dy) >= Math.max(from.reach, LEAN * Math.abs(dx));
      if (!across && !down) return;
      const toward = cellBeside(
        size,
        from.cell,
        across ? Math.sign(dx) : 0,
        down ? Math.sign(dy) : 0,
      );
      if (toward !== null) input.swipe?.(toward);
      end();
    },

    onPointerUp(event) {
      const from = dragOf(event);
      if (!from) return;
      end();
      const distance = Math.hypot(event.clientX - from.x, event.clientY - from.y);
      if (distance < from.reach * Math.SQRT2) input.tap(from.cell);
    },

    onPointerCancel: cancel,
    onLostPointerCapture: cancel,
    // The browser repeats a tap as mouse events, which moves the focus but would delay a swap.
    onTouchEnd(event) {
      if (event.cancelable && event.currentTarget.ariaBusy === 'true') event.preventDefault();
    },
    onContextMenu: (event) => event.preventDefault(),
  };
}
