import { memo, useId, type ReactNode } from 'react';
import type { Size } from '../../../core/engine';
import styles from './Layers.module.css';

interface Props {
  readonly size: Size;
  /** The board's outline, in cells. */
  readonly path: string;
  /** The gaps that the board encloses. With the page showing through, one would pass for a tile. */
  readonly wells: string;
}

/** The stops of `--brass-rim`, which an SVG stroke cannot use. */
const RIM_STOPS = { 0: '#fbe7ab', 30: '#c8963c', 55: '#f0cf82', 85: '#9d6d25', 100: '#e4bd68' };

/** Velvet in a brass rim, which follows the board around its gaps. */
export const ShapedTray = memo(function ShapedTray({ size, path, wells }: Props): ReactNode {
  const id = useId();
  return (
    <svg className={styles.tray} viewBox={`0 0 ${size.cols} ${size.rows}`} aria-hidden>
      <linearGradient id={id} x2="1" y2="1">
        {Object.entries(RIM_STOPS).map(([percent, color]) => (
          <stop
            key={percent}
            offset={`${percent}%`}
            style={{ stopColor: `var(--gems-rim, ${color})` }}
          />
        ))}
      </linearGradient>
      <pattern
        id={`${id}well`}
        width=".18"
        height="1"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width="1" height="1" fill="#090514" />
        <rect width=".03" height="1" fill="#2b1f4d" />
      </pattern>
      <path d={wells} fill={`url(#${id}well)`} />
      <path className={styles.rim} d={path} stroke={`url(#${id})`} />
      <path className={styles.velvet} d={path} />
    </svg>
  );
});
