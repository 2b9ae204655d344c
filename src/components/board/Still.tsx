import type { ReactNode } from 'react';
import type { Cell, Size } from '../../core/engine';
import { classes } from '../ui/classes';
import { cellStyle } from './grid';
import styles from './Still.module.css';

export interface StillProps {
  readonly cell: Cell;
  readonly look: string;
  readonly scale?: number;
}

/** A picture that stays in its cell. */
export function Still({
  size,
  cell,
  look,
  scale = 1,
}: StillProps & { readonly size: Size }): ReactNode {
  return (
    <i
      className={classes(styles.still, look)}
      style={{ ...cellStyle(size, cell), backgroundSize: `${100 * scale}%` }}
    />
  );
}
