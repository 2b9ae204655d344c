import type { ReactNode } from 'react';
import { classes } from '../ui/classes';
import styles from './Meter.module.css';

interface Props {
  readonly label: ReactNode;
  /** What the bar says, in words or figures. */
  readonly reading: ReactNode;
  /** From 0 to 1. */
  readonly share: number;
  readonly alarm?: boolean;
}

/** A labelled bar, for a `StageCard`. */
export function Meter({ label, reading, share, alarm }: Props): ReactNode {
  return (
    <div className={classes(styles.meter, alarm && styles.alarm)}>
      <span>{label}</span> <b>{reading}</b>
      <div className={styles.bar} aria-hidden>
        <div style={{ scale: `${Math.max(0, Math.min(1, share))} 1` }} />
      </div>
    </div>
  );
}
