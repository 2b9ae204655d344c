import type { ReactNode } from 'react';
import { flaggedCells, type Size } from '../../core/engine';
import { cellName } from '../../core/formats';
import { sizeStyle } from '../board/cellStyle';
import styles from './FlagGrid.module.css';

interface Props {
  readonly size: Size;
  readonly flags: readonly boolean[];
}

/** The scan's result: one true or false per cell. */
export function FlagGrid({ size, flags }: Props): ReactNode {
  const flagged = flaggedCells(flags).map((cell) => cellName(size, cell));
  return (
    <div
      className={styles.grid}
      style={sizeStyle(size)}
      role="img"
      aria-label={`Flagged: ${flagged.join(' ') || 'none'}`}
    >
      {flags.map((flag, cell) => (
        <span key={cell} data-on={flag || undefined}>
          {flag ? '✓' : '·'}
        </span>
      ))}
    </div>
  );
}
