import { plot, type Plot, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './Chart.module.css';

interface Props {
  /** What the chart shows, for those who cannot see it. Its figures belong in a table beside it. */
  readonly label: string;
  readonly height: number | ((width: number) => number);
  readonly options: (width: number) => PlotOptions;
  /** The names of the series, in the order of their colors. */
  readonly legend?: readonly string[];
  /** Whether the marks carry the legend's symbols. */
  readonly symbols?: boolean;
  /** A click, in pixels. The holder takes it, and not the drawing, which may be replaced between press and release. */
  readonly onPick?: (x: number, y: number, drawing: Plot, width: number) => void;
}

export const seriesColor = (index: number): string => `var(--series-${index % 7})`;

/** Each series has a shape too, so that a chart does not rest on color alone. */
const SHAPES = {
  circle: '●',
  square: '■',
  triangle: '▲',
  diamond: '◆',
  cross: '✚',
  star: '★',
  wye: 'Y',
} as const;
const SYMBOLS = Object.keys(SHAPES) as (keyof typeof SHAPES)[];
/** Once the colors repeat, they pair with other shapes. */
export const seriesSymbol = (index: number): keyof typeof SHAPES =>
  SYMBOLS[(index + Math.floor(index / 7)) % SYMBOLS.length];

/** An Observable Plot, as wide as its parent. */
export function Chart(props: Props): ReactNode {
  const { label, options, legend = [], symbols, onPick } = props;
  const drawn = useRef<Plot>(null);
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const height = typeof props.height === 'number' ? props.height : props.height(width);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const drawing = plot({ width, height, marginTop: 24, marginBottom: 38, ...options(width) });
    drawing.setAttribute('aria-hidden', 'true');
    holder.current?.replaceChildren(drawing);
    drawn.current = drawing;
  }, [width, height, options]);

  return (
    <div className={styles.chart}>
      {legend.length > 0 && (
        <ul className={styles.legend} aria-hidden>
          {legend.map((name, i) => (
            <li key={name}>
              <span style={{ color: seriesColor(i) }}>
                {symbols ? SHAPES[seriesSymbol(i)] : '■'}
              </span>
              {name}
            </li>
          ))}
        </ul>
      )}
      <div
        ref={holder}
        role="img"
        aria-label={label}
        style={{ height }}
        className={onPick && styles.pickable}
        onClick={({ nativeEvent: { offsetX, offsetY } }) =>
          drawn.current && onPick?.(offsetX, offsetY, drawn.current, width)
        }
      />
    </div>
  );
}
