import { useRef, type PointerEvent, type ReactNode } from 'react';
import { cellAt, range, type Board, type Cell } from '../../core/engine';
import { stillFrame } from '../../core/playback';
import { Board as BoardView } from '../board/Board';

interface Props {
  readonly board: Board;
  readonly onPaint: (cells: readonly Cell[]) => void;
}

/** Measured in cells, from the board's top left corner. */
type Point = readonly [x: number, y: number];

/** A board that a finger, a mouse or a key paints. A stroke takes every cell that it crosses. */
export function PaintBoard({ board, onPaint }: Props): ReactNode {
  const last = useRef<Point | null>(null);
  const isInside = ([x, y]: Point): boolean => x >= 0 && x < board.cols && y >= 0 && y < board.rows;

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const grid = currentTarget.querySelector('[role=grid]') ?? currentTarget;
    const { left, top, width, height } = grid.getBoundingClientRect();
    return [((clientX - left) / width) * board.cols, ((clientY - top) / height) * board.rows];
  }

  function strokeTo(event: PointerEvent): void {
    if (!last.current || !event.isPrimary) return;
    const [[x, y], to] = [last.current, pointOf(event)];
    // A fast stroke is reported only here and there, so the way between is walked.
    const count = Math.ceil(4 * Math.hypot(to[0] - x, to[1] - y)) || 1;
    const cells = range(count + 1)
      .map((i): Point => [x + ((to[0] - x) * i) / count, y + ((to[1] - y) * i) / count])
      .filter(isInside)
      .map(([col, row]) => cellAt(board, Math.floor(col), Math.floor(row)));
    last.current = to;
    if (cells.length > 0) onPaint(cells);
  }

  return (
    <div
      style={{ height: 'min(19rem, 42dvh)' }}
      onPointerDown={(event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        const point = pointOf(event);
        last.current = isInside(point) ? point : null;
        strokeTo(event);
      }}
      onPointerMove={(event) => (event.buttons === 1 ? strokeTo(event) : (last.current = null))}
      onPointerUp={() => (last.current = null)}
    >
      <BoardView
        label="Board to paint"
        frame={stillFrame(board)}
        input={{ tap: (cell) => onPaint([cell]) }}
      />
    </div>
  );
}
