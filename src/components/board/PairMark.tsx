import type { ReactNode } from 'react';
import type { Size, Swap } from '../../core/engine';
import { classes } from '../ui/classes';
import { Icon, type IconName } from '../ui/Icon';
import { cellStyle } from './grid';
import styles from './PairMark.module.css';

type Kind = 'hint' | 'queued' | 'refused';

interface Props {
  readonly size: Size;
  readonly pair: Swap;
  readonly kind: Kind;
}

/** Each kind has its own line and sign, so that they differ without color. */
const SIGNS: Record<Kind, IconName> = { hint: 'swap', queued: 'clock', refused: 'close' };

/** An outline around two neighbors. */
export function PairMark({ size, pair: [a, b], kind }: Props): ReactNode {
  const direction = Math.abs(a - b) === 1 ? styles.across : styles.down;
  return (
    <div
      className={classes(styles.mark, styles[kind], direction)}
      style={cellStyle(size, Math.min(a, b))}
      data-mark={kind}
      aria-hidden
    >
      <span className={styles.sign}>
        <Icon name={SIGNS[kind]} />
      </span>
    </div>
  );
}
