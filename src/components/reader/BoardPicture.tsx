import { useEffect, useRef, useState, type PointerEvent, type ReactNode } from 'react';
import { logSign } from '../../core/detector/logBoard';
import { GAP, range, type Board, type Cell, type Cells, type Swap } from '../../core/engine';
import type { BoardArea, Edges } from '../../core/reader/cells';
import type { Pixels } from '../../core/reader/picture';
import { cellStyle, sizeStyle } from '../board/grid';
import { cssVariables } from '../ui/classes';
import styles from './BoardPicture.module.css';

/** The button that brought a picture may have been far below it. */
const bringIntoView = (element: Element | null): void =>
  void element?.scrollIntoView({ block: 'nearest' });

/** Shows a part of a picture as large as fits, with `children` laid over that part. */
function Crop(props: {
  readonly pixels: Pixels;
  readonly part: Edges;
  readonly children: ReactNode;
}): ReactNode {
  const { pixels, part } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [left, top] = [part.left * pixels.width, part.top * pixels.height];
  const width = Math.ceil((part.right - part.left) * pixels.width);
  const height = Math.ceil((part.bottom - part.top) * pixels.height);
  useEffect(() => {
    canvas.current
      ?.getContext('2d')
      ?.putImageData(new ImageData(pixels.data, pixels.width), -left, -top);
  }, [pixels, left, top, width, height]);
  return (
    <div
      ref={bringIntoView}
      className={styles.crop}
      style={cssVariables({ ratio: width / height })}
    >
      <canvas ref={canvas} width={width} height={height} role="img" aria-label="Your game" />
      {props.children}
    </div>
  );
}

interface Props {
  readonly pixels: Pixels;
  readonly area: BoardArea;
  readonly board: Board;
  readonly doubtful?: Cells;
  readonly selected?: Cell;
  readonly swaps?: readonly Swap[];
  readonly onCell?: (cell: Cell) => void;
}

/** Someone's own board, with a number on every gem. The table beside it serves the keyboard. */
export function BoardPicture(props: Props): ReactNode {
  const { pixels, area, board, doubtful, selected, swaps = [], onCell } = props;
  return (
    <Crop pixels={pixels} part={area}>
      <div className={styles.cells} style={sizeStyle(board)} translate="no" aria-hidden>
        {board.gems.map((gem, cell) => (
          <span
            key={cell}
            data-doubtful={doubtful?.includes(cell) || undefined}
            data-selected={cell === selected || undefined}
            onClick={onCell && (() => onCell(cell))}
          >
            {gem !== GAP && <b>{logSign(gem)}</b>}
          </span>
        ))}
        {swaps.map(([a, b]) => (
          <i
            key={`${a} ${b}`}
            style={cellStyle(board, a)}
            data-swap={b - a === 1 ? 'across' : 'down'}
          />
        ))}
      </div>
    </Crop>
  );
}

const CORNERS = [
  ['top', 'left'],
  ['top', 'right'],
  ['bottom', 'left'],
  ['bottom', 'right'],
] as const;

const NUDGES: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-0.01, 0],
  ArrowRight: [0.01, 0],
  ArrowUp: [0, -0.01],
  ArrowDown: [0, 0.01],
};

/** As a share of the picture. */
const NARROWEST = 0.1;

interface PlacerProps {
  readonly pixels: Pixels;
  readonly area: BoardArea;
  /** When a corner is let go. */
  readonly onPlace: (area: BoardArea) => void;
}

/** The whole picture, under a grid whose corners can be dragged, or moved with the arrows. */
export function GridPlacer({ pixels, area: placed, onPlace }: PlacerProps): ReactNode {
  const [dragged, setDragged] = useState<{ from: BoardArea; area: BoardArea }>();
  const area = dragged?.from === placed ? dragged.area : placed;
  const place = (): void => void (area !== placed && onPlace(area));

  function move([side, end]: (typeof CORNERS)[number], x: number, y: number): void {
    const within = (value: number, isStart: boolean, other: number): number =>
      isStart
        ? Math.max(0, Math.min(value, other - NARROWEST))
        : Math.min(1, Math.max(value, other + NARROWEST));
    const moved = {
      ...area,
      [end]: within(x, end === 'left', end === 'left' ? area.right : area.left),
      [side]: within(y, side === 'top', side === 'top' ? area.bottom : area.top),
    };
    setDragged({ from: placed, area: moved });
  }
  function drag(corner: (typeof CORNERS)[number], event: PointerEvent<HTMLElement>): void {
    const box = event.currentTarget.parentElement?.getBoundingClientRect();
    if (box && event.currentTarget.hasPointerCapture(event.pointerId))
      move(corner, (event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height);
  }

  return (
    <div className={styles.placer}>
      <Crop pixels={pixels} part={{ left: 0, top: 0, right: 1, bottom: 1 }}>
        <div className={styles.lines} style={cssVariables({ ...area })}>
          {range(area.cols * area.rows).map((cell) => (
            <span key={cell} />
          ))}
        </div>
        {CORNERS.map((corner) => (
          <button
            key={corner.join()}
            type="button"
            className={styles.corner}
            style={cssVariables({ x: area[corner[1]], y: area[corner[0]] })}
            aria-label={`The ${corner.join(' ')} corner: arrows move it, and Enter lets go`}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(corner, event)}
            onPointerUp={place}
            onBlur={place}
            onKeyDown={(event) => {
              const nudge = NUDGES[event.key];
              if (event.key === 'Enter') place();
              if (!nudge) return;
              event.preventDefault();
              move(corner, area[corner[1]] + nudge[0], area[corner[0]] + nudge[1]);
            }}
          />
        ))}
      </Crop>
    </div>
  );
}
