import type { ReactNode } from 'react';
import type { Cell, Size } from '../../core/engine';
import type { Bottlenecks } from '../../core/tuning';
import { cellStyle } from '../board/grid';
import styles from './BoardNotes.module.css';

interface Props {
  readonly size: Size;
  /** The cells that are cleared last. */
  readonly late?: Bottlenecks['cells'];
  /** The cell that keeps the level from starting. */
  readonly fault?: Cell;
  readonly mirror?: boolean;
  /** Nothing is painted yet. */
  readonly isBlank?: boolean;
}

/** What the editor draws over a board. The text beside it says the same. */
export function BoardNotes({ size, late = [], fault, mirror, isBlank }: Props): ReactNode {
  return (
    <div className={styles.notes} aria-hidden>
      {mirror && <span className={styles.axis} />}
      {isBlank && <p>Drag to paint</p>}
      {late.map(({ cell, never }) => (
        <i key={cell} style={cellStyle(size, cell)} data-late={cell}>
          <b>{never === 1 ? 'never' : 'last'}</b>
        </i>
      ))}
      {fault !== undefined && (
        <i className={styles.fault} style={cellStyle(size, fault)}>
          <b>!</b>
        </i>
      )}
    </div>
  );
}
