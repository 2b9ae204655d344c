import { plot, type PlotOptions } from '@observablehq/plot';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './Chart.module.css';

interface Props {
  /** What the chart shows, for those who cannot see it. Its figures belong in a table beside it. */
  readonly label: string;
  readonly height: number;
  readonly options: (width: number) => PlotOptions;
  /** The names of the series, in the order of their colors. */
  readonly legend?: readonly string[];
  /** Whether the marks carry the legend's symbols. */
  readonly symbols?: boolean;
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
export const seriesSymbol = (index: number): keyof typeof SHAPES => SYMBOLS[index % SYMBOLS.length];

/** An Observable Plot, as wide as its parent. */
export function Chart({ label, height, options, legend = [], symbols }: Props): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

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
      <div ref={holder} role="img" aria-label={label} style={{ height }} />
    </div>
  );
}
