import { useMemo, useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { cellAt, range, type Board, type Cell } from '../../core/engine';
import { stillFrame } from '../../core/playback';
import { Board as BoardView } from '../board/Board';

interface Props {
  readonly board: Board;
  /** `goesOn` is set for all but the first cells of a stroke. */
  readonly onPaint: (cells: readonly Cell[], goesOn: boolean) => void;
  /** Drawn over the cells. */
  readonly children?: ReactNode;
}

/** Measured in cells, from the board's top left corner. */
type Point = readonly [x: number, y: number];

/**
 * A board that a finger, a mouse or a key paints, as big as its parent. A stroke takes every cell
 * that it crosses. On a keyboard, Enter or Space paints, and so does an arrow with Shift.
 */
export function PaintBoard({ board, onPaint, children }: Props): ReactNode {
  const last = useRef<Point | null>(null);
  const isShifted = useRef(false);
  const frame = useMemo(() => stillFrame(board), [board]);
  const isInside = ([x, y]: Point): boolean => x >= 0 && x < board.cols && y >= 0 && y < board.rows;

  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Point {
    const grid = currentTarget.querySelector('[role=grid]') ?? currentTarget;
    const { left, top, width, height } = grid.getBoundingClientRect();
    return [((clientX - left) / width) * board.cols, ((clientY - top) / height) * board.rows];
  }

  function strokeTo(event: PointerEvent, goesOn = true): void {
    if (!last.current || !event.isPrimary) return;
    const [[x, y], to] = [last.current, pointOf(event)];
    // A fast stroke is reported only here and there, so the way between is walked.
    const count = Math.ceil(4 * Math.hypot(to[0] - x, to[1] - y)) || 1;
    const cells = range(count + 1)
      .map((i): Point => [x + ((to[0] - x) * i) / count, y + ((to[1] - y) * i) / count])
      .filter(isInside)
      .map(([col, row]) => cellAt(board, Math.floor(col), Math.floor(row)));
    last.current = to;
    if (cells.length > 0) onPaint(cells, goesOn);
  }

  /** By now the grid has moved the focus. */
  function strokeByKey({ key, shiftKey, target }: KeyboardEvent): void {
    const cells = [target, document.activeElement].map((each) =>
      Number((each as HTMLElement).dataset.cell),
    );
    const paints = shiftKey && key.startsWith('Arrow');
    if (paints) onPaint(cells, isShifted.current);
    isShifted.current = paints;
  }

  return (
    <div
      style={{ height: '100%' }}
      onKeyDown={strokeByKey}
      onPointerDown={(event) => {
        if (event.button !== 0 || !event.isPrimary) return;
        const point = pointOf(event);
        last.current = isInside(point) ? point : null;
        strokeTo(event, false);
      }}
      onPointerMove={(event) => (event.buttons === 1 ? strokeTo(event) : (last.current = null))}
      onPointerUp={() => (last.current = null)}
    >
      <BoardView
        label="Board to paint"
        frame={frame}

        input={{ tap: (cell) => onPaint([cell], false) }}
      >
        {children}
      </BoardView>
    </div>
  );
}
