import type { ReactNode } from 'react';
import { range, type Size } from '../../core/engine';
import { columnName } from '../../core/formats';
import { cssVariables } from '../ui/classes';
import styles from './TwinGrids.module.css';

interface Props {
  readonly size: Size;
  readonly gems: ReactNode;
  readonly numbers: ReactNode;
}

/** The gems with their coordinates, and the numbers in line with them: beside, or else beneath. */
export function TwinGrids({ size: { cols, rows }, gems, numbers }: Props): ReactNode {
  return (
    <div className={styles.fit} style={cssVariables({ cols, rows })}>
      <div className={styles.twins}>
        <div className={styles.letters} aria-hidden translate="no">
          {range(cols).map((col) => (
            <span key={col}>{columnName(col)}</span>
          ))}
        </div>
        <div className={styles.digits} aria-hidden>
          {range(rows).map((row) => (
            <span key={row}>{row + 1}</span>
          ))}
        </div>
        <div className={styles.gems}>{gems}</div>
        <div className={styles.numbers}>{numbers}</div>
      </div>
    </div>
  );
}
