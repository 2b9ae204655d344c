import type { ReactNode } from 'react';
import { classes, cssVariables } from '../ui/classes';
import { CountUp } from './CountUp';
import styles from './Scoreboard.module.css';

export interface Stat {
  readonly label: string;
  readonly value: ReactNode;
  /** Left out on a small screen. */
  readonly minor?: boolean;
}

interface Props {
  readonly score: number;
  /** Given while a move plays: the seconds before the score climbs. */
  readonly countsAfter?: number;
  readonly stats: readonly Stat[];
  /** A word beside the score, such as "Rigged". */
  readonly badge?: ReactNode;
  /** A control between the score and the stats. */
  readonly choice?: ReactNode;
  /** A line below. It keeps its room while it is empty, so that the board never moves. */
  readonly note?: ReactNode;
}

export function Scoreboard({ score, countsAfter, stats, badge, choice, note }: Props): ReactNode {
  return (
    <div className={styles.scoreboard}>
      <div className={styles.score}>
        <div className={styles.heading}>
          <span className={styles.label} aria-hidden>
            Score
          </span>
          {badge}
        </div>
        <output
          aria-label="Score"
          aria-live="off"
          translate="no"
          style={cssVariables({ digits: String(score).length })}
        >
          <CountUp value={score} countsAfter={countsAfter} />
        </output>
      </div>
      {choice && <div className={styles.choice}>{choice}</div>}
      <dl className={styles.stats}>
        {stats.map(({ label, value, minor }) => (
          <div key={label} className={classes(minor && styles.minor)}>
            <dt className={styles.label}>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {note && <div className={styles.note}>{note}</div>}
    </div>
  );
}
