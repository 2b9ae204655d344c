import type { ReactNode } from 'react';
import type { Comparison } from '../../core/rigging/comparison';
import { luckName } from '../../core/words';
import { classes } from '../ui/classes';
import styles from './LuckOrRigging.module.css';

interface Props {
  /** Null where it could not be worked out. */
  readonly comparison: Pick<Comparison, 'moves' | 'fair' | 'rigging' | 'luck'> | null;
  /** Set while the latest moves are still missing from it. */
  readonly behind?: boolean;
  /** Before the first move it only keeps its room. */
  readonly unseen?: boolean;
  readonly onClick?: () => void;
}

const short = (points: number): string =>
  Math.abs(points) < 1000
    ? String(Math.abs(points))
    : Math.abs(points).toLocaleString('en', { notation: 'compact' });

const change = (points: number): string =>
  `${points < 0 ? '−' : points > 0 ? '+' : ''}${short(points)}`;

/** The score in its three parts. */
export function LuckOrRigging({ comparison, behind, unseen, onClick }: Props): ReactNode {
  // Before any move is known, a zero would be a claim.
  const unknown = comparison?.moves ? null : behind ? '…' : '–';
  const { fair = 0, rigging = 0, luck = 0 } = comparison ?? {};
  const parts = [
    { label: 'If fair', value: short(fair) },
    {
      label: 'Rigging',
      value: change(rigging),
      tone: rigging > 0 ? styles.for : rigging < 0 && styles.against,
    },
    { label: luckName(luck), value: change(luck) },
  ];
  return (
    <button
      type="button"
      className={classes(styles.parts, unseen && styles.unseen)}
      title="Luck or rigging?"
      aria-busy={behind}
      onClick={onClick}
    >
      {parts.map(({ label, value, tone }, i) => (
        <span key={i}>
          <small>{label}</small> <b className={classes(tone)}>{unknown ?? value}</b>{' '}
        </span>
      ))}
    </button>
  );
}
